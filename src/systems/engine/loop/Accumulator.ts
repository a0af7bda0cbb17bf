// Sums of frame times fall a hair short of a whole tick; this much counts as whole.
const ROUNDING = 1e-9;

/**
 * Collects time and pays it out in whole ticks, for a fixed step of your own: `add` each frame's
 * length, and step while `take()`.
 */
export class Accumulator {
  private ticks = 0;

  /** Makes one that holds no time yet. */
  constructor(
    /** The length of one tick, in milliseconds. */
    readonly stepMs: number,
  ) {}

  /** How far the picture is from the last tick but one to the last. Always below 1. */
  get alpha(): number {
    return Math.min(Math.max(this.ticks, 0), 1 - ROUNDING);
  }

  /** Adds a frame's length. */
  add(ms: number): void {
    this.ticks += ms / this.stepMs;
  }

  /** Takes one tick out, if there is one. */
  take(): boolean {
    if (this.ticks < 1 - ROUNDING) return false;
    this.ticks -= 1;
    return true;
  }
}
