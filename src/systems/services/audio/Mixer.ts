import Phaser from 'phaser';
import { RunDriver } from '../../engine/loop';
import { routeSounds } from '../../engine/patches';
import { Track, type EffectKey, type MusicKey, type OneOf } from '../assets';
import { paceOfPlay } from '../scenes';

const FADE_MS = 700;
// The music's share of its volume while the game is paused.
const DUCKED = 0.35;
// More copies of one effect only add loudness. The oldest makes way.
const MAX_COPIES = 4;

/** Plays music and sound effects at the player's volumes. Every scene has this as `this.audio`. */
export class Mixer extends Phaser.Plugins.BasePlugin {
  /**
   * The player's volumes, each from 0 to 1. They follow the save, so change them with
   * `save.update`.
   */
  volumes = { master: 1, music: 1, effects: 1 };

  private rate = 1;
  private wanted?: { key: string; volume: number };
  private readonly tracks = new Map<string, { sound: Phaser.Sound.WebAudioSound; level: number }>();
  /** Every sound goes through one of these, whoever plays it. */
  private readonly buses = new Map<'music' | 'effects', GainNode>();
  private readonly listening = new window.AbortController();

  /** Undefined until the first gesture, while interrupted, and with no audio device. */
  private get output(): Phaser.Sound.WebAudioSoundManager | undefined {
    const { sound } = this.game;
    if (!(sound instanceof Phaser.Sound.WebAudioSoundManager)) return undefined;
    return sound.context.state === 'running' ? sound : undefined;
  }

  /** @internal */
  init(): void {
    this.game.events.on(Phaser.Core.Events.POST_STEP, this.update, this);
    const { sound: manager } = this.game;
    if (manager instanceof Phaser.Sound.WebAudioSoundManager) this.route(manager);
    // After a phone call or a locked screen, only a gesture may start the sound again.
    const resume = (): void => {
      const { sound } = this.game;
      if (sound instanceof Phaser.Sound.WebAudioSoundManager) void sound.context.resume();
    };
    for (const gesture of ['pointerup', 'keydown']) {
      window.addEventListener(gesture, resume, { signal: this.listening.signal });
    }
  }

  /** @internal */
  destroy(): void {
    this.listening.abort();
    super.destroy();
  }

  /**
   * Fades over to a track, and loops it. Give null to fade to silence. If that track is already
   * playing, it goes on.
   */
  music<K extends string>(key: OneOf<MusicKey, K> | null | undefined, volume = 1): void {
    this.wanted = key ? { key, volume } : undefined;
  }

  /**
   * Plays a sound effect. If it cannot be heard now, as before the player's first click, it is
   * dropped and not played later.
   */
  play<K extends string>(key: OneOf<EffectKey, K> | undefined, volume = 1): void {
    const { output } = this;
    if (!key || !output?.play(key, { volume })) return;
    const copies = RunDriver.outside(() => output.getAll(key).filter((sound) => sound.isPlaying));
    if (copies.length > MAX_COPIES) copies[0].destroy();
  }

  private route(manager: Phaser.Sound.WebAudioSoundManager): void {
    const { buses } = this;
    routeSounds(manager, (key) => {
      const { context, destination } = manager;
      const isMusic = key === this.wanted?.key || this.game.cache.audio.get(key) instanceof Track;
      const kind = isMusic ? 'music' : 'effects';
      if (buses.get(kind)?.context !== context) {
        buses.set(kind, context.createGain()).get(kind)!.connect(destination);
      }
      this.applyVolumes();
      return buses.get(kind)!;
    });
  }

  private applyVolumes(): void {
    for (const [kind, { gain }] of this.buses) {
      const volume = this.volumes.master * this.volumes[kind];
      if (differs(gain.value, volume)) gain.value = volume;
    }
  }

  /**
   * On an iPhone, 'playback' sounds through the silent switch, but stops the player's own music.
   * 'ambient' lets that go on, for a player who has turned ours off.
   */
  private askForSession(): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    const type = this.volumes.master * this.volumes.music > 0 ? 'playback' : 'ambient';
    if (audioSession && audioSession.type !== type) audioSession.type = type;
  }

  private update(_time: number, delta: number): void {
    const { output, wanted, tracks } = this;
    this.askForSession();
    if (!output) return;

    const { slomo, paused } = paceOfPlay(this.game);
    const duck = paused ? DUCKED : 1;
    // At the full ratio, slomo 4 would take everything two octaves down, into a rumble.
    const rate = 1 / Math.sqrt(slomo);
    if (this.rate !== rate) output.rate = this.rate = rate;
    this.applyVolumes();

    if (wanted && !tracks.has(wanted.key)) {
      const sound = output.add(wanted.key, { loop: true, volume: 0 }) as Phaser.Sound.WebAudioSound;
      sound.play();
      tracks.set(wanted.key, { sound, level: 0 });
    }
    // The fade waits for a track that is still being fetched.
    const next = wanted && tracks.get(wanted.key)!.sound;
    const step = next?.isPlaying && !next.source ? 0 : delta / FADE_MS;
    for (const [key, track] of tracks) {
      const target = key === wanted?.key ? wanted.volume * duck : 0;
      track.level = Phaser.Math.Clamp(target, track.level - step, track.level + step);
      if (track.sound.pendingRemove || (track.level === 0 && key !== wanted?.key)) {
        track.sound.destroy();
        tracks.delete(key);
      } else if (differs(track.sound.volume, track.level)) {
        track.sound.volume = track.level;
      }
    }
  }
}

/** Each assignment schedules an event on the audio thread, so only real changes are made. */
const differs = (a: number, b: number): boolean => Math.abs(a - b) > 1e-4;
