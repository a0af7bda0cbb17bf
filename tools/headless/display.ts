import Phaser from 'phaser';
import { queuedOperations } from '../../src/systems/loop/internals';
import { arrivals } from './files.ts';

/** Runs a real Phaser game with no screen, on a clock that moves only when told to. */
export class VirtualDisplay {
  now = 0;
  readonly game: Phaser.Game;
  private nextFrame?: FrameRequestCallback;

  private constructor(config: Phaser.Types.Core.GameConfig) {
    window.performance.now = () => Math.floor(this.now); // browsers may cut timestamps to 1 ms
    window.cancelAnimationFrame = () => {};
    window.requestAnimationFrame = (callback) => {
      this.nextFrame = callback;
      return 1;
    };
    this.game = new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      ...config,
    });
  }

  /** Resolves once the first scene has loaded its files and run `create`. */
  static async open(config: Phaser.Types.Core.GameConfig): Promise<VirtualDisplay> {
    const display = new VirtualDisplay(config);
    while (!display.game.isRunning) await deliverFiles();
    await display.settle();
    return display;
  }

  /** Shows one frame, `ms` after the last. */
  frame(ms = 1000 / 60): void {
    this.now += ms;
    this.nextFrame?.(Math.floor(this.now));
  }

  run(ms: number, hertz = 60): void {
    for (let n = Math.round((ms * hertz) / 1000); n > 0; n--) this.frame(1000 / hertz);
  }

  /** Lets scenes that were asked to start do so and load their files. No time passes. */
  async settle(): Promise<void> {
    const scenes = this.game.scene;
    const loading = (scene: Phaser.Scene) => scene.sys.settings.status === Phaser.Scenes.LOADING;
    for (;;) {
      await deliverFiles();
      try {
        scenes.processQueue();
      } finally {
        queuedOperations(scenes).length = 0; // or a `create` that threw would run again
      }
      const waiting = scenes.scenes.filter(loading);
      if (waiting.length === 0) return;
      for (const scene of waiting) scene.load.update();
    }
  }

  /** Presses or releases a physical key, such as 'KeyW'. */
  key(code: string, down: boolean, init: KeyboardEventInit = {}): KeyboardEvent {
    const type = down ? 'keydown' : 'keyup';
    const event = new KeyboardEvent(type, { code, cancelable: true, bubbles: true, ...init });
    document.body.dispatchEvent(event);
    return event;
  }

  close(): void {
    this.game.destroy(true);
    this.frame();
  }
}

async function deliverFiles(): Promise<void> {
  await new Promise(setImmediate);
  while (arrivals.length > 0) arrivals.shift()!();
}
