import Phaser from 'phaser';
import { wrap } from '../../engine/patches';
import type { OpenSound } from './internals';

const stock = Phaser.Sound.WebAudioSound.prototype as OpenSound;

/** Stands in the cache for a piece of music. Decoded, it takes 21 MB a minute, so it is kept only while in use. */
export class Track {
  private buffer?: AudioBuffer;
  private fetching = false;
  /** Those that are playing or paused. */
  private readonly sounds = new Set<OpenSound>();

  constructor(
    readonly duration: number,
    private readonly decode: () => Promise<AudioBuffer>,
  ) {}

  /** The sound acts as any other, but stands at its start until the music has arrived. */
  serve(sound: OpenSound): void {
    Object.defineProperty(sound, 'audioBuffer', { get: () => this.buffer, set() {} });
    sound.createAndStartBufferSource = () => this.start(sound);
    sound.createAndStartLoopBufferSource = () => {
      if (sound.source) stock.createAndStartLoopBufferSource.call(sound);
    };
    sound.getCurrentTime = () =>
      sound.source ? stock.getCurrentTime.call(sound) : sound.currentConfig.seek;
    sound.stopAndRemoveBufferSource = () => {
      stock.stopAndRemoveBufferSource.call(sound);
      queueMicrotask(() => this.release()); // a scene that restarts plays it again at once
    };
  }

  private start(sound: OpenSound): void {
    this.sounds.add(sound);
    if (this.buffer) {
      // The length in a file's header is too rough to loop by.
      sound.totalDuration = this.buffer.duration;
      if (!sound.currentMarker) sound.duration = this.buffer.duration;
      stock.createAndStartBufferSource.call(sound);
    } else {
      sound.applyConfig();
      if (!this.fetching) void this.fetch();
    }
  }

  private async fetch(): Promise<void> {
    this.fetching = true;
    this.buffer = await this.decode();
    this.fetching = false;
    for (const sound of this.sounds) if (sound.isPlaying) this.start(sound);
    this.release();
  }

  private release(): void {
    for (const sound of this.sounds)
      if (!sound.isPlaying && !sound.isPaused) this.sounds.delete(sound);
    if (this.sounds.size === 0) this.buffer = undefined;
  }
}

const served = new WeakSet<object>();

/** Lets the manager make sounds of the tracks in the cache. */
export function fetchWhenPlayed(manager: Phaser.Sound.WebAudioSoundManager): void {
  if (served.has(manager)) return;
  served.add(manager);
  wrap(manager, 'add', (_, add) => {
    const sound = add() as OpenSound;
    if (sound.audioBuffer instanceof Track) sound.audioBuffer.serve(sound);
    return sound;
  });
}
