import Phaser from 'phaser';
import { handed } from '../handover';
import type { InputFrame } from '../input';
import { pluginsOf } from '../scenes/plugins';
import { FixedStepScene } from '../loop';
import { Checksum, type Replayable } from './Checksum';
import { CHECK_EVERY, FORMAT, VERSION, type Replay } from './format';
import { TapeReader, TapeWriter } from './tape';

/** Records every run of a FixedStepScene, and plays runs back: `this.replay`. */
export class Replayer extends Phaser.Plugins.ScenePlugin {
  declare protected scene: Replayable;
  /** Where the last playback left its recording, in words. Empty while it holds. */
  divergence = '';

  private queued?: Replay;
  private playback?: { replay: Replay; reader: TapeReader };
  private data = {};
  private writer = new TapeWriter();
  private checksum = new Checksum();
  private checksums: string[] = [];
  private checkedTick = 0;

  boot(): void {
    const { scene } = this;
    if (!(scene instanceof FixedStepScene)) return;
    const { START, POST_UPDATE, SHUTDOWN } = Phaser.Scenes.Events;
    scene.sys.events.on(START, this.begin, this).on(POST_UPDATE, this.afterTick, this);
    scene.sys.events.on(SHUTDOWN, this.stop, this);
  }

  /** True from the start of a playback until its last tick is over. Then the player has control. */
  get playing(): boolean {
    return this.playback !== undefined;
  }

  /** The run so far. */
  recording(): Replay {
    const { sys, loop } = this.scene;
    const { actions } = pluginsOf(this.scene);
    return {
      format: FORMAT,
      version: VERSION,
      game: sys.game.registry.get('gameId'),
      scene: sys.settings.key,
      data: this.data,
      seed: loop.seed,
      rate: loop.rate,
      levelHash: handed.levelHashOf(this.scene) ?? '',
      ticks: loop.tick,
      input: this.writer.tape(actions.used),
      checksums: [...this.checksums],
      last: { tick: this.checkedTick, checksum: this.checksum.toString() },
    };
  }

  /** Starts the scene again, with its input from a replay. Resolves when it is about to tick. */
  play(replay: Replay): Promise<void> {
    this.queued = replay;
    this.scene.loop.nextRun = { seed: replay.seed, rate: replay.rate };
    this.scene.scene.restart(structuredClone(replay.data));
    return new Promise((done) => this.scene.events.once(Phaser.Scenes.Events.CREATE, () => done()));
  }

  /** Gives the player control from the next tick. The recording goes on. */
  stop(): void {
    this.playback = undefined;
  }

  /** Call when the run is over. A replay with ticks still to play has diverged. */
  expectEnd(): void {
    if (this.playing) this.diverge();
  }

  /** Runs ticks at full speed and in silence. */
  fastForward(ticks: number): void {
    const { sound, loop } = this.scene;
    const { play, mute } = sound;
    const playing = (): Phaser.Sound.WebAudioSound[] =>
      sound instanceof Phaser.Sound.WebAudioSoundManager ? sound.getAllPlaying() : [];
    const before = playing();
    Object.assign(sound, { play: () => false, mute: true });
    try {
      loop.advance(ticks);
    } finally {
      // Sounds that the scene keeps for itself do not go through play().
      for (const started of playing()) {
        if (!started.loop && !before.includes(started)) started.stop();
      }
      Object.assign(sound, { play, mute });
    }
  }

  private begin(): void {
    const replay = this.queued;
    this.queued = undefined;
    this.playback = replay?.ticks ? { replay, reader: new TapeReader(replay.input) } : undefined;
    this.divergence = '';
    this.data = snapshot(this.scene.sys.settings.data);
    this.writer = new TapeWriter();
    this.checksum = new Checksum();
    this.checksums = [];
    this.checkedTick = 0;
    pluginsOf(this.scene).actions.onSample = (frame) => this.beforeTick(frame);
  }

  private beforeTick(frame: InputFrame): void {
    if (!this.scene.sys.isActive()) return; // a step for the loader
    this.playback?.reader.read(this.scene.loop.tick, frame);
    this.writer.write(this.scene.loop.tick, frame);
  }

  private afterTick(): void {
    const { scene, playback } = this;
    const { tick } = scene.loop;
    // Neither a step for the loader, nor one that has stopped or restarted the scene outright.
    if (tick === 0 || scene.sys.settings.status >= Phaser.Scenes.SHUTDOWN) return;
    this.checksum.addTick(scene);
    this.checkedTick = tick;
    if (tick % CHECK_EVERY === 0) this.checksums.push(this.checksum.toString());
    if (!playback) return;

    const { replay } = playback;
    if (tick % CHECK_EVERY === 0) this.verify(replay.checksums[tick / CHECK_EVERY - 1]);
    if (tick === replay.last.tick) this.verify(replay.last.checksum);
    if (tick === replay.ticks) this.stop();
  }

  private verify(expected?: string): void {
    if (expected && expected !== this.checksum.toString()) this.diverge();
  }

  private diverge(): void {
    const { loop } = this.scene;
    const from = Math.max(Math.ceil(loop.tick / CHECK_EVERY) - 1, 0) * CHECK_EVERY;
    const same = this.playback?.replay.levelHash === (handed.levelHashOf(this.scene) ?? '');
    this.divergence ||=
      `Diverged between ticks ${from} and ${loop.tick}. ` +
      `The level has ${same ? 'not changed' : 'changed'} since it was recorded.`;
  }
}

/** A scene may change its start data as it plays. Data that JSON cannot hold is not recorded. */
function snapshot(data: object): object {
  try {
    return { ...JSON.parse(JSON.stringify(data)) };
  } catch {
    return {};
  }
}
