// Sums of frame times fall a hair short of a whole tick; this much counts as whole.
const ROUNDING = 1e-9;

/**
 * Turns frames of any length into ticks of one length, for a fixed step of your own. Call `add`
 * with each frame's length, and then run one step for as long as `take()` returns true.
 */
export class Accumulator {
  private ticks = 0;

  /** Makes one that holds no time yet. */
  constructor(
    /** The length of one tick, in milliseconds. */
    readonly stepMs: number,
  ) {}

  /**
   * The time that is left over, as a share of a tick from 0 to just below 1. Draw that far between
   * the last two ticks.
   */
  get alpha(): number {
    return Math.min(Math.max(this.ticks, 0), 1 - ROUNDING);
  }

  /** Adds a frame's length, in milliseconds. */
  add(ms: number): void {
    this.ticks += ms / this.stepMs;
  }

  /** Returns true if a whole tick's time has been added, and takes that time out. */
  take(): boolean {
    if (this.ticks < 1 - ROUNDING) return false;
    this.ticks -= 1;
    return true;
  }
}
