import { animation, burst, flash, shake, talk, tween, type Point } from 'tickstart';
import { METER } from '../config';
import { journey } from '../journey';
import { addGlow, FIRE_COLORS } from '../light';
import { Villager } from './Villager';

/** Catches fire when the story sets the flag `lit`. That lifts the dusk, and brings the sheep home. */
export class Beacon extends Villager {
  private isBurning = false;
  private readonly wasLitOnArrival = journey.flags.lit;

  update(): void {
    super.update();
    if (this.isBurning || !journey.flags.lit) return;
    this.isBurning = true;
    this.play(animation('beacon/lit'));
    const flame = { x: this.x, y: this.y - 0.75 * METER };
    addGlow(this.scene, flame).setScale(2);
    if (!this.wasLitOnArrival) void this.flareUp(flame);
  }

  private async flareUp(flame: Point): Promise<void> {
    const { scene } = this;
    scene.audio.play('flare');
    flash(scene, { color: FIRE_COLORS[0]!, ms: 500 });
    shake(scene, { pixels: 3, ms: 500 });
    burst(scene, flame, {
      color: FIRE_COLORS,
      count: 60,
      speed: 12 * METER,
      gravity: 4 * METER,
      ms: 1500,
    });
    journey.save();
    await tween(scene, { targets: scene.dusk, alpha: 0, duration: 2500 });
    if (scene.outcome === 'playing') talk(scene, 'quest/cheer');
  }
}
