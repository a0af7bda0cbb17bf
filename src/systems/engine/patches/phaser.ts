import Phaser from 'phaser';
import { hooks, wrap, type Listener, type TextDrawing } from './hooks';

/** A scene emits this for an object that has jumped. No event of a game's can be taken for it. */
export const TELEPORT = Symbol('teleport');

export const announceTeleport = (object?: Partial<Phaser.GameObjects.GameObject>): unknown =>
  object?.scene?.sys.events.emit(TELEPORT, object);

/** Phaser announces none of its own jumps, which must not be drawn as motion. */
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

/** What every emitter of Phaser's stands on. Most are no `Phaser.Events.EventEmitter`. */
export const emitters = (): Listener['emitter'] =>
  Object.getPrototypeOf(Phaser.Events.EventEmitter.prototype);

/** Phaser does not say who has added a listener. */
export function patchListeners(): void {
  for (const name of ['on', 'addListener', 'once']) {
    wrap(emitters(), name, (emitter, add, event: string, fn: Listener['fn'], context: unknown) => {
      hooks.listening?.({ emitter, event, fn, context });
      return add();
    });
  }
}

/** A loader's first event for a file comes after it has turned down one whose key is taken. */
export function patchLoader(): void {
  wrap(Phaser.Loader.LoaderPlugin.prototype, 'keyExists', (_, exists, file: Phaser.Loader.File) => {
    for (const listener of hooks.queueing) listener(file);
    return exists();
  });
}

/** A Text has one resolution, and the display may show it at any other. */
export function patchText(): void {
  const { prototype } = Phaser.GameObjects.Text;
  wrap(prototype, 'updateText', (text, update) => {
    hooks.textChanged?.(text);
    return update();
  });
  for (const name of ['renderWebGL', 'renderCanvas']) {
    wrap(prototype, name, (_, draw, ...drawing: TextDrawing) =>
      hooks.drawText ? hooks.drawText(draw, ...drawing) : draw(),
    );
  }
}

/** Phaser's Arcade build has no Matter. Reaching for it would only say "undefined". */
export function patchMatter(): void {
  if ('Matter' in Phaser.Physics) return;
  const refuse = (): never => {
    throw new Error('Matter physics is off. Set MATTER to true in src/config.ts.');
  };
  Object.defineProperty(Phaser.Physics, 'Matter', { get: refuse });
  Object.defineProperty(Phaser.Scene.prototype, 'matter', {
    get(this: Phaser.Scene) {
      return this.sys.settings.isBooted ? refuse() : undefined; // Scene's constructor reads it
    },
  });
}
