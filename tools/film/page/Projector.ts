import type Phaser from 'phaser';
import { driverOf, runOf } from '../../../src/systems/engine/loop/forTools.ts';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import type { FixedStepScene, Replay, Replayer } from '../../../src/systems/index.ts';
import type { Session } from '../../../src/systems/engine/replay/index.ts';

const LOAD_LIMIT_MS = 120_000;
// Just short of the next tick, so that a frame shows the tick that it has run, and not the one before.
const LEAD = 0.9999;

const realNow = performance.now.bind(performance);
const pause = (): Promise<void> => new Promise((done) => setTimeout(done, 5));

/** Plays a replay on a clock that moves only when told to. Make it before the game's scripts run. */
export class Projector {
  game!: Phaser.Game;
  run!: RunDriver;
  private session!: Session;
  private now = 0;
  private frameMs = 0;

  constructor() {
    const began = Date.now();
    performance.now = () => this.now;
    Date.now = () => began + this.now; // Phaser's tweens go by it
  }

  get isPlaying(): boolean {
    return this.session.playback !== undefined && this.run.canTick && !this.run.held;
  }

  get tick(): number {
    return this.session.played!.tick;
  }

  /** Once it has stopped playing: where it left its recording, if it did. */
  get divergence(): string {
    const { session } = this;
    if (this.tick < session.played!.replay.ticks) session.diverge();
    return session.divergence;
  }

  async start(replay: Replay): Promise<void> {
    const game = await this.boot();
    const scene = game.scene.getScene<FixedStepScene>(replay.scene);
    if (!scene?.loop) throw new Error(`There is no FixedStepScene "${replay.scene}".`);
    // The overlay too, and with it the touch controls and the buttons that pause and skip.
    for (const { sys, scene } of game.scene.scenes) {
      if (sys.isActive() || sys.isPaused() || sys.isSleeping()) scene.stop();
    }
    const replayer: Replayer = Reflect.get(scene, 'tickstartReplay'); // `replay` may be the scene's own
    // A HUD marks a replay by this.
    Object.defineProperty(Object.getPrototypeOf(replayer), 'playing', { value: false });
    void replayer.play(replay);
    game.scene.processQueue();

    this.run = runOf(scene);
    this.session = replayer['session']!;
    // These frames have no noise to filter out, and no display to lock on to.
    this.run.clock['timer'].measure = () => this.frameMs;
    await this.load();
    this.run.clock.waitingMs = LEAD * driverOf(scene).pace.stepMs;
  }

  /** Shows one frame, `ms` after the last. `read` draws it, and is called while the canvas holds it. */
  async frame(ms: number, read?: () => void): Promise<void> {
    this.step(ms, read);
    if (await this.load()) this.step(0, read);
  }

  private async boot(): Promise<Phaser.Game> {
    await until(() => window.game?.isRunning, 'The game did not start.');
    const game = (this.game = window.game);
    game.loop.sleep();
    game.loop.smoothStep = false;
    game.canvas.style.visibility = 'hidden'; // or the browser would paint each frame too
    // Each of the first scenes may start another, once its files and fonts have come.
    for (let calm = 0; calm < 3; calm = (await this.load()) ? 0 : calm + 1) {
      await document.fonts.ready;
      await pause();
      this.step(0);
    }
    game.scene.processQueue();
    return game;
  }

  private step(ms: number, read?: () => void): void {
    const { game } = this;
    this.now += this.frameMs = ms;
    game.loop.callback = (read ? game.step : game.headlessStep).bind(game);
    game.loop.step(this.now);
    read?.();
  }

  /** Files and music take no time to come. Returns whether any had to. */
  private async load(): Promise<boolean> {
    const { scene: manager, sound } = this.game;
    const hasAll = (): boolean => {
      for (const { load } of manager.scenes) if (load?.isLoading()) load.update();
      const sounds = sound.getAllPlaying<Phaser.Sound.WebAudioSound>();
      const awaitsMusic = sounds.some(({ source }) => source === null);
      return (
        !awaitsMusic && !this.run?.loading && !manager.scenes.some(({ load }) => load?.isLoading())
      );
    };
    if (hasAll()) return false;
    await until(hasAll, 'A file did not load.');
    return true;
  }
}

async function until(isDone: () => boolean, failure: string): Promise<void> {
  for (const limit = realNow() + LOAD_LIMIT_MS; !isDone(); await pause()) {
    if (realNow() > limit) throw new Error(failure);
  }
}
