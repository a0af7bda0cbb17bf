// For show only. A setting can turn these off, so nothing in play may depend on them.
import Phaser from 'phaser';
import { METER } from '../config';
import { reducedMotion } from '../save';
import { image } from '../systems/assets';
import type { Point } from './Entity';

export function burst(scene: Phaser.Scene, { x, y }: Point, tint: number, count = 12): void {
  const sparks = scene.add.particles(x, y, image('spark'), {
    tint,
    speed: { min: METER, max: 5 * METER },
    scale: { start: METER / 80, end: 0 },
    lifespan: { min: 200, max: 500 },
    emitting: false,
  });
  sparks.setDepth(2).once(Phaser.GameObjects.Particles.Events.COMPLETE, () => sparks.destroy());
  sparks.explode(reducedMotion() ? count / 4 : count);
}

export function shake(scene: Phaser.Scene, strength: number): void {
  if (!reducedMotion()) scene.cameras.main.shake(160, strength);
}

export function glow(scene: Phaser.Scene, { x, y }: Point, tint: number): Phaser.GameObjects.Image {
  return scene.add
    .image(x, y, image('glow'))
    .setDisplaySize(3 * METER, 3 * METER)
    .setTint(tint);
}
