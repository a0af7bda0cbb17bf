import { FrameTimer } from './FrameTimer';
import type { SceneDriver } from './SceneDriver';

// A display this near the tick rate gets exactly one tick a frame.
const LOCK_WITHIN = 0.0025;
// Its picture is then held at the newest tick, and eased there at this share of its speed.
const LOCKED_ALPHA = 1 - 1e-6;
const EASING = 0.007;
// A frame this near to a tick's length has its input taken as it is.
const IN_STEP = 0.1;

/** The real time that a run has been given, and has yet to spend on ticks. */
export class RunClock {
  waitingMs = 0;
  /** The share of real time that the run is given: the player's Game speed. Nothing in the run can tell. */
  speed = 1;
  /** The real time that `speed` has kept from the run so far. */
  keptBackMs = 0;
  /** A hit-stop of the whole run. */
  frozenMs = 0;
  /** How much of the last frame came after the tick that is about to run, from 0 to 1. */
  lateShare = 0;
  /** The last frame ends right on a tick of the scene that leads. */
  endsOnTick = false;
  private unevenMs = 0;
  /** Time that late frames may lose after a lock, or jitter would give them two ticks and then none. */
  private slackMs = 0;
  private readonly timer = new FrameTimer();
  private lastFrame = NaN;

  /** Every scene of a run reports each frame. Returns false for all but the first. */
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
    // The two differ when a viewer slows a replay, which must keep the order of its ticks.
    const addedMs = ((ms - withheldMs) * lead.pace.slomo) / lead.slomo;
    this.waitingMs += addedMs;
    this.unevenMs = Math.abs(ms / tickMs - 1) > IN_STEP ? addedMs : 0;
    return true;
  }

  /** `dueMs` is the part of the waiting time that the tick will take, if a frame has brought it. */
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

  /** The time from here to the next frame is not play. */
  stall(lead: SceneDriver): void {
    this.timer.skip();
    this.lastFrame = NaN;
    this.dropBacklog(lead);
  }
}
