import { FrameTimer } from './FrameTimer';
import type { SceneDriver } from './SceneDriver';

// A display whose rate is within this share of the tick rate is locked to it, and gets exactly one
// tick a frame.
const LOCK_WITHIN = 0.0025;
// A locked display shows the newest tick, with no blending. It gets there by running faster by at
// most EASING.
const LOCKED_ALPHA = 1 - 1e-6;
const EASING = 0.007;
// If a frame's length is within this share of a tick's, the pointer's move is not shared out
// between ticks.
const IN_STEP = 0.1;

/** The real time that a run has been given, and has yet to spend on ticks. */
export class RunClock {
  waitingMs = 0;
  /** The share of real time that the run is given: the player's Game speed. Nothing in the run can tell. */
  speed = 1;
  /** The real time that `speed` has kept from the run so far. */
  keptBackMs = 0;
  /**
   * The real time for which the whole run is still frozen, after a `loop.freeze` from outside it.
   */
  frozenMs = 0;
  /** How much of the last frame came after the tick that is about to run, from 0 to 1. */
  lateShare = 0;
  /** True if the last frame ended exactly on a tick of the first scene that is ticking. */
  endsOnTick = false;
  private unevenMs = 0;
  /**
   * How much time late frames may drop just after a lock is lost. Without it, one would get two
   * ticks and the next none.
   */
  private slackMs = 0;
  private readonly timer = new FrameTimer();
  private lastFrame = NaN;

  /**
   * Adds a frame's time to what is waiting. Every scene of the run calls this for the same frame,
   * so it returns false for all but the first, and also while the run is held.
   */
  addFrame(timestamp: number, lead: SceneDriver, held: boolean): boolean {
    if (timestamp === this.lastFrame) return false;
    this.lastFrame = timestamp;
    let ms = this.timer.measure(timestamp, lead.loop.maxFrameMs);
    if (held) return false;
    this.keptBackMs += ms * (1 - this.speed);
    ms *= this.speed;

    const tickMs = lead.pace.stepMs * lead.slomo;
    const ticks = Math.round(ms / tickMs);
    const behind = LOCKED_ALPHA - lead.pace.alphaAfter(this.waitingMs);
    const overMs = ms - (ticks + behind) * tickMs;
    const isLocked =
      Math.abs((this.timer.steadyMs * this.speed) / tickMs - 1) < LOCK_WITHIN && ms > 0;
    if (isLocked) {
      ms = (ticks + Math.min(behind, EASING)) * tickMs;
      this.slackMs = IN_STEP * tickMs;
    } else if (overMs > 0) {
      this.slackMs -= overMs;
      if (this.slackMs > 0) ms -= overMs;
    }
    const withheldMs = Math.min(this.frozenMs, ms);
    this.frozenMs -= withheldMs;
    this.endsOnTick = isLocked && behind <= EASING && !withheldMs;
    // The two slomos differ when a viewer slows a replay down. That must not change the order of
    // its ticks.
    const addedMs = ((ms - withheldMs) * lead.pace.slomo) / lead.slomo;
    this.waitingMs += addedMs;
    this.unevenMs = Math.abs(ms / tickMs - 1) > IN_STEP ? addedMs : 0;
    return true;
  }

  /**
   * Works out `lateShare`. `dueMs` is how much of the waiting time the tick will use. It is left
   * out for a tick that `advance` runs.
   */
  beforeTick(dueMs = Infinity): void {
    const lateMs = Math.max(this.waitingMs - dueMs, 0);
    this.lateShare = this.unevenMs && Math.min(lateMs / this.unevenMs, 1);
  }

  /** Gives up the whole ticks that are waiting, and returns the time that they would have covered. */
  dropBacklog({ pace }: SceneDriver): number {
    const tickMs = pace.stepMs * pace.slomo;
    const backlogMs = Math.floor(this.waitingMs / tickMs + 1e-9) * tickMs;
    this.waitingMs = Math.max(this.waitingMs - backlogMs, 0);
    return backlogMs / pace.slomo;
  }

  /**
   * Drops the waiting ticks and the time until the next frame, as when the game is paused or
   * loading.
   */
  stall(lead: SceneDriver): void {
    this.timer.skip();
    this.lastFrame = NaN;
    this.dropBacklog(lead);
  }
}
