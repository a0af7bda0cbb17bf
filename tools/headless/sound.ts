// Node plays nothing. But a sound that has not loaded stops a browser, so it must stop a playtest.
import Phaser from 'phaser';
import { wrap } from '../../src/systems/engine/patches/forTools.ts';
import { onNewSound } from '../../src/systems/engine/patches/index.ts';
import type { Mixer } from '../../src/systems/services/audio/index.ts';

/** How many seconds each of the game's sound files lasts. */
export const lengths = new Map<Uint8Array, number>();

/** Call on a game that was made with no audio, before it boots. Its loaders then fetch sounds. */
export function requireSounds(game: Phaser.Game): void {
  const { sound, cache, config, device } = game;
  const expectSound = (key: string): void => {
    if (!cache.audio.exists(key)) throw new Error(`Audio key "${key}" not found in cache`);
  };
  Object.assign(config, { audio: {} });
  game.device = { ...device, audio: new Proxy(device.audio, { get: () => true }) };
  const decodeAudioData = (bytes: ArrayBuffer, done: (buffer: object) => void): void =>
    done({ duration: [...lengths].find(([it]) => Buffer.from(bytes).equals(it))?.[1] ?? 0 });
  Object.assign(sound, { context: { decodeAudioData } });

  wrap(sound, 'play', (_, play, key: string) => (expectSound(key), play()));
  onNewSound(sound, (added) => {
    expectSound(added.key);
    playInSilence(added, cache.audio.get(added.key).duration);
  });
  game.events.once('ready', () => {
    for (const method of ['music', 'play']) {
      wrap(game.plugins.get('Mixer') as Mixer, method, (_, call, key?: string) => {
        if (key) expectSound(key);
        return call();
      });
    }
  });
}

/** A sound plays for as long as its file lasts, since a game may wait for its end. */
function playInSilence(sound: Phaser.Sound.BaseSound, seconds: number): void {
  const stock = Phaser.Sound.BaseSound.prototype;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const goOn = (): void => {
    clearTimeout(timer);
    if (sound.isPlaying && !Reflect.get(sound, 'currentConfig').loop && !Reflect.get(sound, 'loop'))
      timer = setTimeout(end, 1000 * sound.duration);
  };
  const end = (): unknown => stock.stop.call(sound) && sound.emit('complete', sound);
  Object.assign(sound, {
    duration: seconds,
    totalDuration: seconds,
    resetConfig() {},
    addMarker: stock.addMarker,
  });
  for (const name of ['play', 'pause', 'resume', 'stop']) {
    Reflect.set(sound, name, (...args: unknown[]) => {
      if (!Reflect.get(stock, name).apply(sound, args)) return false;
      goOn();
      sound.emit(name, sound);
      return true;
    });
  }
}
