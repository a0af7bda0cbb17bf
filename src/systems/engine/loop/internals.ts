// Every private part of Phaser 3.90 that the loop touches. tests/engine/patches/loop.test.ts fails if one moves.
import Phaser from 'phaser';
import { wrap } from '../patches';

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

export type Shake = { isRunning: boolean };

/** What `JustDown` and `JustUp` read. */
export type Key = Phaser.Input.Keyboard.Key & { _justDown: boolean; _justUp: boolean };

/** `forEachAlive` would cost a closure a tick. */
export function liveParticles(
  emitter: Phaser.GameObjects.Particles.ParticleEmitter,
): Phaser.GameObjects.Particles.Particle[] {
  return Reflect.get(emitter, 'alive');
}

export const followTarget = (camera: Phaser.Cameras.Scene2D.Camera): object | null =>
  (camera as Camera)._follow;

/** Matter's bodies are plain objects, and only they have this. */
export function isMatterBody(body: unknown): body is MatterJS.BodyType {
  return Boolean(body) && 'positionPrev' in (body as object);
}

/** Where tweens would read Date.now(). */
export function replaceTweenDelta(tweens: Phaser.Tweens.TweenManager, delta: () => number): void {
  tweens.getDelta = delta;
}

type Manager = Phaser.Scenes.SceneManager;
export type Operation = { op: string; keyA: string | Phaser.Scene; keyB?: unknown; data?: unknown };

/** Calls such as `scene.restart()`, which Phaser puts off until the next frame. */
export function queuedOperations(manager: Manager): Operation[] {
  return Reflect.get(manager, '_queue');
}

export function dropOperations(manager: Manager, which: (operation: Operation) => boolean): void {
  const queue = queuedOperations(manager);
  queue.splice(0, Infinity, ...queue.filter((operation) => !which(operation)));
}

export function runOperation(manager: Manager, { op, keyA, keyB, data }: Operation): void {
  Reflect.get(manager, op).call(manager, keyA, keyB, data);
}

/** Calls of `scene.add`, which wait likewise. */
export function pendingScenes(
  manager: Manager,
): { key: string; scene: Phaser.Scene; autoStart: boolean; data: object }[] {
  return Reflect.get(manager, '_pending');
}

/** While it is true, `scene.add`, `remove` and the calls that reorder scenes wait. */
export function setProcessing(manager: Manager, isProcessing: boolean): void {
  (manager as { isProcessing: boolean }).isProcessing = isProcessing;
}

/** Wraps the two calls that run a scene's `init` and `preload`, and its `create`. */
export function aroundSetUp(
  manager: Manager,
  around: (scene: Phaser.Scene, setUp: () => void, step: string) => void,
): void {
  for (const name of ['bootScene', 'create']) {
    wrap(manager, name, (_, setUp, scene: Phaser.Scene) => around(scene, setUp, name));
  }
}

/** Where `scene.transition` is going, if anywhere, and what moves it on. */
export function transitionTarget(plugin: Phaser.Scenes.ScenePlugin): Phaser.Scene | null {
  return Reflect.get(plugin, '_target');
}

export const stepOfTransition: (time: number, delta: number) => void = Reflect.get(
  Phaser.Scenes.ScenePlugin.prototype,
  'step',
);

export function replaceTransitionStep(
  plugin: Phaser.Scenes.ScenePlugin,
  step: typeof stepOfTransition,
): void {
  Reflect.set(plugin, 'step', step);
}

/** Asks without reading `scene.matter`, which a game with Matter off may have set to throw. */
export function matterWorld(scene: Phaser.Scene): Phaser.Physics.Matter.World | undefined {
  return Object.hasOwn(scene, 'matter') ? scene.matter.world : undefined;
}
