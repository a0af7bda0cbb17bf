// Reads and writes where things are drawn, without the side effects of Phaser's setters.
import type Phaser from 'phaser';

/**
 * A pose is six numbers in a row, at these offsets. `FRESH` rises when a pooled object or a
 * particle is used again.
 */
export const X = 0;
export const Y = 1;
export const SCALE_X = 2;
export const SCALE_Y = 3;
export const ANGLE = 4;
export const FRESH = 5;

/** How one kind of thing keeps its pose. `at` is where the pose starts in `poses`. */
export interface PoseKind<Item> {
  /**
   * Whether game code sets the position of this kind of thing, so that a long move may be a jump.
   */
  mayJump: boolean;
  read(item: Item, poses: Float64Array, at: number): void;
  write(item: Item, poses: Float64Array, at: number): void;
  /** Called when the exact pose has been written back. */
  release?(item: Item): void;
}

/**
 * A game object, with the private fields of its pose. The public setters would wrap the angle, hide
 * an object at scale 0 and resize a Matter body.
 */
export interface Transformed extends Phaser.GameObjects.GameObject {
  hasTransformComponent?: boolean;
  visible: boolean;
  x: number;
  y: number;
  _scaleX: number;
  _scaleY: number;
  _rotation: number;
}

/** A camera with its `rotation`, which Phaser's types leave out. */
export type TurnedCamera = Phaser.Cameras.Scene2D.Camera & { rotation: number };

export const objectPose: PoseKind<Transformed> = {
  mayJump: true,
  read(object, poses, at) {
    poses[at + X] = object.x;
    poses[at + Y] = object.y;
    poses[at + SCALE_X] = object._scaleX;
    poses[at + SCALE_Y] = object._scaleY;
    poses[at + ANGLE] = object._rotation;
    poses[at + FRESH] = object.active ? 1 : 0;
  },
  write(object, poses, at) {
    object.x = poses[at + X];
    object.y = poses[at + Y];
    // Most objects inherit their scale from their class. Giving each its own field would slow every
    // read.
    if (object._scaleX !== poses[at + SCALE_X]) object._scaleX = poses[at + SCALE_X];
    if (object._scaleY !== poses[at + SCALE_Y]) object._scaleY = poses[at + SCALE_Y];
    object._rotation = poses[at + ANGLE];
  },
};

/**
 * For an object whose class has setters for `x` and `y`, as some plugins' containers do. Drawing
 * must not call those setters.
 */
export const guardedPose: PoseKind<Transformed> = {
  mayJump: true,
  read: objectPose.read,
  write(object, poses, at) {
    const shadow = { configurable: true, writable: true };
    if (hasSetter(object)) Object.defineProperties(object, { x: shadow, y: shadow });
    objectPose.write(object, poses, at);
  },
  release(object) {
    if (hasSetter(object)) for (const name of ['x', 'y']) Reflect.deleteProperty(object, name);
  },
};

/**
 * An object may also lack its own `x` because it was never placed. It then inherits a plain 0, and
 * no setter.
 */
function hasSetter(object: object): boolean {
  const parent = Object.getPrototypeOf(object);
  const field = parent && Object.getOwnPropertyDescriptor(parent, 'x');
  return field ? !!field.set : !!parent && hasSetter(parent);
}

/** A Matter sprite is drawn where its body is. Its own setters would disturb the simulation. */
export const matterPose: PoseKind<Transformed> = {
  mayJump: true,
  read(object, poses, at) {
    const body = object.body as MatterJS.BodyType | undefined;
    if (!body) return; // destroyed during the tick
    objectPose.read(object, poses, at);
    poses[at + ANGLE] = body.angle;
  },
  write(object, poses, at) {
    const body = object.body as MatterJS.BodyType | undefined;
    if (!body) return;
    body.position.x = poses[at + X];
    body.position.y = poses[at + Y];
    object._scaleX = poses[at + SCALE_X];
    object._scaleY = poses[at + SCALE_Y];
    body.angle = poses[at + ANGLE];
  },
};

export const particlePose: PoseKind<Phaser.GameObjects.Particles.Particle> = {
  mayJump: false,
  read(particle, poses, at) {
    poses[at + X] = particle.x;
    poses[at + Y] = particle.y;
    poses[at + SCALE_X] = particle.scaleX;
    poses[at + SCALE_Y] = particle.scaleY;
    poses[at + ANGLE] = particle.rotation;
    poses[at + FRESH] = particle.lifeCurrent;
  },
  write(particle, poses, at) {
    particle.x = poses[at + X];
    particle.y = poses[at + Y];
    particle.scaleX = poses[at + SCALE_X];
    particle.scaleY = poses[at + SCALE_Y];
    particle.rotation = poses[at + ANGLE];
  },
};

/** The picture that scrolls inside a tile sprite. */
export const tilePose: PoseKind<Phaser.GameObjects.TileSprite> = {
  mayJump: true,
  read(sprite, poses, at) {
    if (!sprite.scene) return; // destroyed during the tick
    poses[at + X] = sprite.tilePositionX;
    poses[at + Y] = sprite.tilePositionY;
  },
  write(sprite, poses, at) {
    if (sprite.scene) sprite.setTilePosition(poses[at + X], poses[at + Y]);
  },
};

export const cameraPose: PoseKind<TurnedCamera> = {
  mayJump: true,
  read(camera, poses, at) {
    poses[at + X] = camera.scrollX;
    poses[at + Y] = camera.scrollY;
    poses[at + SCALE_X] = camera.zoomX;
    poses[at + SCALE_Y] = camera.zoomY;
    poses[at + ANGLE] = camera.rotation;
  },
  write(camera, poses, at) {
    camera.scrollX = poses[at + X];
    camera.scrollY = poses[at + Y];
    camera.zoomX = poses[at + SCALE_X];
    camera.zoomY = poses[at + SCALE_Y];
    camera.rotation = poses[at + ANGLE];
  },
};

/**
 * An emitter's live particles. The public `forEachAlive` would make a new function at every tick.
 */
export function liveParticles(
  emitter: Phaser.GameObjects.Particles.ParticleEmitter,
): Phaser.GameObjects.Particles.Particle[] {
  return Reflect.get(emitter, 'alive');
}

/** Whether it has a place, an angle and a scale. A Layer, for one, has none. */
export const hasPose = (object: Transformed): boolean => object.hasTransformComponent === true;
