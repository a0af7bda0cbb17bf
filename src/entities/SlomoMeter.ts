import type { World } from './World';

const SLOMO = 3;
// In simulation time, so a full meter lasts three times as long for the player.
const DRAIN_MS = 2200;
const REFILL_MS = 1600;

/** Slows the game while the slomo action is held, for as long as it has charge. */
export class SlomoMeter {
  charge = 1;
  private on = false;

  constructor(private readonly scene: World) {}

  update(delta: number): void {
    const held = this.scene.actions.held('slomo');
    // Once empty, it stays empty until the player lets go.
    this.charge += held ? -delta / DRAIN_MS : delta / REFILL_MS;
    this.charge = Math.min(Math.max(this.charge, 0), 1);
    this.setOn(held && this.charge > 0);
  }

  setOn(on: boolean): void {
    if (on === this.on) return;
    this.on = on;
    this.scene.loop.slomo = on ? SLOMO : 1;
    if (on) this.scene.audio.play('slomo');
  }
}
