import type Phaser from 'phaser';
import type { Camera, Transformed } from './internals';
import { ANGLE, FRESH, SCALE_X, SCALE_Y, X, Y, type Kind } from './Track';

export const transform: Kind<Transformed> = {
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
    // Most objects share their class's scale, and one of their own would slow every read.
    if (object._scaleX !== poses[at + SCALE_X]) object._scaleX = poses[at + SCALE_X];
    if (object._scaleY !== poses[at + SCALE_Y]) object._scaleY = poses[at + SCALE_Y];
    object._rotation = poses[at + ANGLE];
  },
};

/** Its class has setters for `x` and `y`, as a plugin's container has. The draw must not call them. */
export const guarded: Kind<Transformed> = {
  mayJump: true,
  read: transform.read,
  write(object, poses, at) {
    const shadow = { configurable: true, writable: true };
    if (hasSetter(object)) Object.defineProperties(object, { x: shadow, y: shadow });
    transform.write(object, poses, at);
  },
  release(object) {
    if (hasSetter(object)) for (const name of ['x', 'y']) Reflect.deleteProperty(object, name);
  },
};

/** One that has merely never been placed has Phaser's plain 0 on its prototype. */
function hasSetter(object: object): boolean {
  const parent = Object.getPrototypeOf(object);
  const field = parent && Object.getOwnPropertyDescriptor(parent, 'x');
  return field ? !!field.set : !!parent && hasSetter(parent);
}

/** A Matter sprite is drawn where its body is. Its own setters would disturb the simulation. */
export const matterSprite: Kind<Transformed> = {
  mayJump: true,
  read(object, poses, at) {
    const body = object.body as MatterJS.BodyType | undefined;
    if (!body) return; // destroyed during the tick
    transform.read(object, poses, at);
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

export const particle: Kind<Phaser.GameObjects.Particles.Particle> = {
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
export const tilePosition: Kind<Phaser.GameObjects.TileSprite> = {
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

export const camera: Kind<Camera> = {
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
