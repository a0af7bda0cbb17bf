// Node plays nothing. But a sound that has not loaded stops a browser, so it must stop a playtest.
import type Phaser from 'phaser';
import type { Mixer } from '../../src/systems/audio';
import { wrap } from '../../src/systems/patches/hooks';

/** Call on a game that was made with no audio, before it boots. Its loaders then fetch sounds. */
export function requireSounds(game: Phaser.Game): void {
  const { sound, cache, config, device } = game;
  const expectSound = (key: string): void => {
    if (!cache.audio.exists(key)) throw new Error(`Audio key "${key}" not found in cache`);
  };
  Object.assign(config, { audio: {} });
  game.device = { ...device, audio: new Proxy(device.audio, { get: () => true }) };
  const decodeAudioData = (_bytes: unknown, done: (buffer: object) => void): void => done({});
  Object.assign(sound, { context: { decodeAudioData } });

  for (const method of ['add', 'play']) {
    wrap(sound, method, (_, call, key: string) => (expectSound(key), call()));
  }
  game.events.once('ready', () => {
    for (const method of ['music', 'play']) {
      wrap(game.plugins.get('Mixer') as Mixer, method, (_, call, key?: string) => {
        if (key) expectSound(key);
        return call();
      });
    }
  });
}
