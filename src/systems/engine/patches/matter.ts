import Phaser from 'phaser';
import { stockOf } from './scenePlugins';

/**
 * Phaser's Arcade build has no Matter. This makes any use of it throw an error that says how to
 * turn it on.
 */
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

/** Matter's bodies have no class to test for, but only they have a `positionPrev`. */
export function isMatterBody(body: unknown): body is MatterJS.BodyType {
  return Boolean(body) && 'positionPrev' in (body as object);
}

export function matterWorld(scene: Phaser.Scene): Phaser.Physics.Matter.World | undefined {
  return stockOf(scene).matterPhysics?.world;
}
