// Every private part of Phaser 3.90 that the loop touches. tests/loop/internals.test.ts fails if one moves.
import Phaser from 'phaser';

/** The public setters wrap the angle, hide an object at scale 0 and resize Matter bodies. */
export interface Transformed extends Phaser.GameObjects.GameObject {
  hasTransformComponent?: boolean;
  visible: boolean;
  x: number;
  y: number;
  _scaleX: number;
  _scaleY: number;
  _rotation: number;
}

/** There is no public way to read a camera's target or to bring its view up to date. */
export type Camera = Phaser.Cameras.Scene2D.Camera & {
  _follow: object | null;
  rotation: number;
};

/** What `JustDown` and `JustUp` read. */
export type Key = Phaser.Input.Keyboard.Key & { _justDown: boolean; _justUp: boolean };

/** `forEachAlive` would cost a closure a tick. */
export function liveParticles(
  emitter: Phaser.GameObjects.Particles.ParticleEmitter,
): Phaser.GameObjects.Particles.Particle[] {
  return Reflect.get(emitter, 'alive');
}

/** Calls such as `scene.restart()`, which Phaser puts off until the next frame. */
export function queuedOperations(
  manager: Phaser.Scenes.SceneManager,
): { op: string; keyA: string | Phaser.Scene }[] {
  return Reflect.get(manager, '_queue');
}

/** Where `scene.transition` is going, if anywhere, and what moves it on. */
export function transitionTarget(plugin: Phaser.Scenes.ScenePlugin): Phaser.Scene | null {
  return Reflect.get(plugin, '_target');
}

export const stepOfTransition: (time: number, delta: number) => void = Reflect.get(
  Phaser.Scenes.ScenePlugin.prototype,
  'step',
);

/** Asks without reading `scene.matter`, which a game with Matter off may have set to throw. */
export function matterWorld(scene: Phaser.Scene): Phaser.Physics.Matter.World | undefined {
  return Object.hasOwn(scene, 'matter') ? scene.matter.world : undefined;
}
