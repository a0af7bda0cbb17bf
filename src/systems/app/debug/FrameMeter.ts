const [WIDTH, HEIGHT] = [240, 50]; // a pixel a frame across, a pixel a millisecond up

/** Counts frames and ticks a second, and draws a bar for each frame's length. */
export class FrameMeter {
  framesPerSecond = 0;
  ticksPerSecond = 0;
  readonly graph = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEIGHT,
  });

  private lastTick = 0;
  private window = { ms: 0, frames: 0, ticks: 0 };

  add(frameMs: number, tick: number): void {
    const { window } = this;
    window.ms += frameMs;
    window.frames++;
    window.ticks += Math.max(tick - this.lastTick, 0);
    this.lastTick = tick;
    if (window.ms >= 1000) {
      this.framesPerSecond = Math.round((1000 * window.frames) / window.ms);
      this.ticksPerSecond = Math.round((1000 * window.ticks) / window.ms);
      this.window = { ms: 0, frames: 0, ticks: 0 };
    }

    const pen = this.graph.getContext('2d')!;
    pen.drawImage(this.graph, -1, 0);
    pen.fillStyle = '#111';
    pen.fillRect(WIDTH - 1, 0, 1, HEIGHT);
    pen.fillStyle = frameMs > 25 ? '#f55' : '#0d0';
    pen.fillRect(WIDTH - 1, HEIGHT - frameMs, 1, frameMs);
  }
}
