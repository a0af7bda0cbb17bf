import type Phaser from 'phaser';
import { beginSamples, onNewSound, useLateSamples } from '../../engine/patches';

type Sound = Phaser.Sound.WebAudioSound;

/** Stands in the cache for a piece of music. Decoded, it takes 21 MB a minute, so it is kept only while in use. */
export class Track {
  private buffer?: AudioBuffer;
  private fetching = false;
  /** Those that are playing or paused. */
  private readonly sounds = new Set<Sound>();

  constructor(
    readonly duration: number,
    private readonly decode: () => Promise<AudioBuffer>,
  ) {}

  /** The sound acts as any other, but stands at its start until the music has arrived. */
  serve(sound: Sound): void {
    useLateSamples(sound, {
      buffer: () => this.buffer,
      onStart: () => {
        this.sounds.add(sound);
        if (!this.buffer && !this.fetching) this.fetch();
      },
      onStop: () => queueMicrotask(() => this.release()), // a scene that restarts plays it again at once
    });
  }

  private fetch(): void {
    this.fetching = true;
    void this.decode().then((buffer) => this.begin(buffer));
  }

  private begin(buffer: AudioBuffer): void {
    this.buffer = buffer;
    this.fetching = false;
    for (const sound of this.sounds) if (sound.isPlaying) beginSamples(sound);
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
  onNewSound(manager, (sound) => {
    const { audioBuffer } = sound as Sound;
    if (audioBuffer instanceof Track) audioBuffer.serve(sound as Sound);
  });
}
