// Timestamps that are rounded to 1 ms are off by less than this. A larger error is a real change of
// frame rate.
const NOISE_MS = 2;
// The same limit for finer timestamps. Above it, the display really varies, as one with a variable
// refresh rate does.
const FINE_NOISE_MS = 0.25;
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
  /** For how many more frames the timestamps are used as they are, with no smoothing. */
  private varying = 0;

  /**
   * The length of the display's frames, or NaN until it has been steady for long enough to tell.
   */
  get steadyMs(): number {
    return this.steadyFrames === MEMORY && this.varying === 0 ? this.periodMs : NaN;
  }

  /** Makes the next frame's length 0, because the game was not being played in that time. */
  skip(): void {
    this.last = NaN;
  }

  measure(timestamp: number, maxMs: number): number {
    const rawMs = Math.max(timestamp - this.last, 0);
    this.last = timestamp;
    if (Number.isNaN(rawMs)) return 0;

    const heldBackMs = this.varying ? 0 : this.owedMs;
    const errorMs = this.filter(Math.min(rawMs + this.owedMs, maxMs));
    const isFine = Math.abs(rawMs - Math.round(rawMs)) > 0.01;
    this.varying = isFine && errorMs > FINE_NOISE_MS ? MEMORY / 2 : Math.max(this.varying - 1, 0);
    const dueMs = Math.min(rawMs + heldBackMs, maxMs);
    if (this.varying) return Math.max(dueMs, 0);
    const frameMs = Math.min(Math.max(dueMs - this.owedMs, 0), maxMs);
    this.owedMs = dueMs - frameMs;
    return frameMs;
  }

  /** Works out how much of a frame is noise, and returns how far it was from the expected length. */
  private filter(dueMs: number): number {
    // A dropped frame is a whole number of periods long, and is not taken for a change of frame
    // rate.
    const known = this.steadyFrames === MEMORY && this.periodMs > 2 * NOISE_MS;
    const frames = known ? Math.max(Math.round(dueMs / this.periodMs), 1) : 1;
    const errorMs = dueMs - frames * this.periodMs;
    if (this.steadyFrames === 0 || Math.abs(errorMs) > NOISE_MS) {
      this.steadyFrames = 2;
      this.periodMs = dueMs;
      this.owedMs = 0;
    } else {
      const n = (this.steadyFrames = Math.min(this.steadyFrames + 1, MEMORY));
      this.owedMs = errorMs * (1 - (2 * (2 * n - 1)) / (n * (n + 1)));
      this.periodMs += (errorMs * 6) / (n * (n + 1) * frames);
    }
    return Math.abs(errorMs);
  }
}
