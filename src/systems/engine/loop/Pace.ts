import { Accumulator } from './Accumulator';

/**
 * Works out how much real time is left until one scene's next tick, allowing for its slomo and its
 * freeze.
 */
export class Pace extends Accumulator {
  slomo = 1;
  frozenMs = 0;

  get dueMs(): number {
    return this.frozenMs + (1 - this.alpha) * this.stepMs * this.slomo;
  }

  /** Lets real time pass. Returns whether a tick has come due. */
  pass(ms: number): boolean {
    this.add(this.simulated(ms));
    this.frozenMs = Math.max(this.frozenMs - ms, 0);
    return this.take();
  }

  /** What `alpha` would be after this much real time, were no tick to run. */
  alphaAfter(ms: number): number {
    return Math.min(this.alpha + this.simulated(ms) / this.stepMs, 1 - 1e-9);
  }

  private simulated(realMs: number): number {
    return Math.max(realMs - this.frozenMs, 0) / this.slomo;
  }
}
