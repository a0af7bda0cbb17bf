import Phaser from 'phaser';
import { wrap } from './wrap';

/**
 * A scene emits this for an object that has jumped. It is a symbol, so that it cannot clash with a
 * game's own events.
 */
export const TELEPORT = Symbol('teleport');

const announceTeleport = (object?: Partial<Phaser.GameObjects.GameObject>): unknown =>
  object?.scene?.sys.events.emit(TELEPORT, object);

/**
 * Emits `TELEPORT` when Phaser resets a body or reuses an object, since those jumps must not be
 * drawn as motion.
 */
export function patchTeleports(): void {
  const { Body, StaticBody } = Phaser.Physics.Arcade;
  for (const { prototype } of [Body, StaticBody]) {
    wrap(prototype, 'reset', (body, reset, x?: number) => {
      reset();
      if (x !== undefined) announceTeleport(body.gameObject); // a static group's refresh() gives none
    });
  }
  // A pool can kill an object and use it again within one tick.
  wrap(Phaser.GameObjects.GameObject.prototype, 'setActive', (object, setActive, on: boolean) => {
    if (on && !object.active) announceTeleport(object);
    return setActive();
  });
}

/** `world.wrap` moves an object to the other side by setting its place, which looks like any move. */
export function announceWraps(world: Phaser.Physics.Arcade.World): void {
  wrap(world, 'wrapObject', (_, wrapObject, object: Phaser.Physics.Arcade.Body) => {
    const { x, y } = object;
    wrapObject();
    // Wrapping nudges the last bits even of an object that stays put.
    if (Math.abs(object.x - x) + Math.abs(object.y - y) > 1)
      announceTeleport(object.gameObject ?? object);
  });
}
