// Phaser announces none of its own teleports, so the methods that make them are wrapped here.
import Phaser from 'phaser';
import { listen } from './listen';

type GameObject = Phaser.GameObjects.GameObject;

const TELEPORT = Symbol('teleport'); // no event of a game's can be taken for it
const { ADDED_TO_SCENE, REMOVED_FROM_SCENE } = Phaser.Scenes.Events;
const { Body, StaticBody, World } = Phaser.Physics.Arcade;

/** Reports each object that jumps, comes back to life or changes container. */
export function watchTeleports(scene: Phaser.Scene, report: (object: object) => void): void {
  for (const name of [TELEPORT, ADDED_TO_SCENE, REMOVED_FROM_SCENE]) {
    listen(scene, scene.sys.events, name, report);
  }
}

function announce(object?: Partial<GameObject>): void {
  object?.scene?.sys.events.emit(TELEPORT, object);
}

for (const { prototype } of [Body, StaticBody]) {
  const { reset } = prototype;
  prototype.reset = function (x: number, y: number): void {
    reset.call(this, x, y);
    if (x !== undefined) announce(this.gameObject); // a static group's refresh() gives none
  };
}

const { wrapObject } = World.prototype;
World.prototype.wrapObject = function (object, padding): void {
  const { x, y } = object;
  wrapObject.call(this, object, padding);
  // Wrapping nudges the last bits even of an object that stays put.
  if (Math.abs(object.x - x) + Math.abs(object.y - y) > 1) announce(object.gameObject ?? object);
};

// A pool can kill an object and use it again within one tick.
const { setActive } = Phaser.GameObjects.GameObject.prototype;
Phaser.GameObjects.GameObject.prototype.setActive = function (value): GameObject {
  if (value && !this.active) announce(this);
  return setActive.call(this, value);
};
