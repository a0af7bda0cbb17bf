import Phaser from 'phaser';

/** A charge that drains while an action is held, and refills while it is not. Times are simulation ms. */
export class Meter {
  charge = 1;
  private readonly drainMs: number;
  private readonly refillMs: number;

  constructor(drainMs: number, refillMs: number) {
    this.drainMs = drainMs;
    this.refillMs = refillMs;
  }

  /** Returns whether the action works. Once empty, it stays empty until the player lets go. */
  use(held: boolean, delta: number): boolean {
    this.charge += held ? -delta / this.drainMs : delta / this.refillMs;
    this.charge = Phaser.Math.Clamp(this.charge, 0, 1);
    return held && this.charge > 0;
  }
}
