import Phaser from 'phaser';
import { loadFrom } from '../../engine/patches';
import type { PackFile } from './manifest';
import { fetchWhenPlayed, Track } from './music';
import { report } from './report';

/** Boot waits for an effect. Music is only entered in the cache, and is fetched when it is played. */
export function queueSound(
  { game, load }: Phaser.Scene,
  key: string,
  { url, seconds }: PackFile,
): void {
  const { sound: manager, cache, device } = game;
  if (!(manager instanceof Phaser.Sound.WebAudioSoundManager)) {
    load.audio(key, url); // <audio> elements, or no sound at all, as in Node
    return;
  }
  // Browsers play some formats that they doubt, so those are tried too, last.
  const doubt = (it: string): number =>
    Number(!device.audio[it.split('.').pop()!.toLowerCase() as 'wav']);
  const urls = [url]
    .flat()
    .sort((a, b) => doubt(a) - doubt(b))
    .map((it) => load.baseURL + it);
  const decode = (): Promise<AudioBuffer> => decodeFirst(manager.context, urls);

  if (seconds === undefined) {
    const config = { type: 'audio', cache: cache.audio, key, url: urls[0] };
    const file = new Phaser.Loader.File(load, config);
    loadFrom(file, decode);
    load.addFile(file);
  } else {
    fetchWhenPlayed(manager);
    cache.audio.add(key, new Track(seconds, decode));
  }
}

/** If no format decodes, the sound is a second of silence, so that playing it does not throw. */
async function decodeFirst(context: AudioContext, urls: string[]): Promise<AudioBuffer> {
  for (const url of urls) {
    try {
      return await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
    } catch {
      report(`${decodeURIComponent(url)} is missing or would not decode.`);
    }
  }
  return context.createBuffer(1, context.sampleRate, context.sampleRate);
}
