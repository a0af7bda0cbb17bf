// For show only. A setting can turn these off, so nothing in play may depend on them.
import type Phaser from 'phaser';
import { image, reducedMotion, type Point } from 'tickstart';
import { METER } from '../config';

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;

export function inView(scene: Phaser.Scene, { x, y }: Point): boolean {
  return scene.cameras.main.worldView.contains(x, y);
}

export function burst(scene: Phaser.Scene, at: Point, tint: number, count = 12): void {
  if (!inView(scene, at)) return;
  // An emitter is slow to make, so all of a run's bursts share one.
  const sparks = (scene.children.getByName('sparks') as Emitter | null) ?? addSparks(scene);
  sparks.setParticleTint(tint).explode(reducedMotion() ? count / 4 : count, at.x, at.y);
}

function addSparks(scene: Phaser.Scene): Emitter {
  return scene.add
    .particles(0, 0, image('spark'), {
      speed: { min: METER, max: 5 * METER },
      scale: { start: METER / 55, end: 0 },
      lifespan: { min: 200, max: 500 },
      emitting: false,
    })
    .setName('sparks')
    .setDepth(2);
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
