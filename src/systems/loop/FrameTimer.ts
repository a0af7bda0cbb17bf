// Timestamps cut to 1 ms stray less than this. More is a real change of pace.
const NOISE_MS = 2;
// The longest run of frames to average over.
const MEMORY = 80;

/**
 * Turns frame timestamps into frame lengths, without the noise of a coarse clock.
 * It is an alpha-beta filter whose memory grows while the display is steady. No time is lost.
 */
export class FrameTimer {
  private last = NaN;
  private periodMs = 0;
  private owedMs = 0;
  private steadyFrames = 0;

  /** The next frame counts for nothing, because the time until then was not play. */
  skip(): void {
    this.last = NaN;
  }

  measure(timestamp: number, maxMs: number): number {
    const rawMs = Math.max(timestamp - this.last, 0);
    this.last = timestamp;
    if (Number.isNaN(rawMs)) return 0;

    const dueMs = Math.min(rawMs + this.owedMs, maxMs);
    // A steady display that drops a frame is still the same display.
    const known = this.steadyFrames === MEMORY && this.periodMs > 2 * NOISE_MS;
    const frames = known ? Math.max(Math.round(dueMs / this.periodMs), 1) : 1;
    const errorMs = dueMs - frames * this.periodMs;
    let frameMs = dueMs;
    if (this.steadyFrames === 0 || Math.abs(errorMs) > NOISE_MS) {
      this.steadyFrames = 2;
      this.periodMs = dueMs;
    } else {
      const n = (this.steadyFrames = Math.min(this.steadyFrames + 1, MEMORY));
      frameMs = frames * this.periodMs + (errorMs * 2 * (2 * n - 1)) / (n * (n + 1));
      this.periodMs += (errorMs * 6) / (n * (n + 1) * frames);
    }
    frameMs = Math.min(Math.max(frameMs, 0), maxMs);
    this.owedMs = dueMs - frameMs;
    return frameMs;
  }
}
