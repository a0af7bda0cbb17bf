import Phaser from 'phaser';
import { animations, pack } from './keys';

/** For each loading scene, the files that have been asked for and whether they came. */
const answers = new WeakMap<Phaser.Scene, Map<Phaser.Loader.File, boolean>>();

/** Queues everything in public/assets but the levels. Call it in `preload`. */
export function queueAssets(scene: Phaser.Scene): void {
  const { load } = scene;
  const found = new Map<Phaser.Loader.File, boolean>();
  answers.set(scene, found);
  load.on('load', (file: Phaser.Loader.File) => found.set(file, true));
  load.on('loaderror', (file: Phaser.Loader.File) => found.set(file, false));

  for (const file of pack) {
    const { type, key, url } = file;
    if (type === 'font') queueFont(load, key, url as string);
    else if (type === 'audio') queueSound(scene, key, url as string[]);
    else load.addPack({ section: { files: [file] } });
  }
}

/** Throws if a file did not load, and creates the animations. Call it in `create`. */
export function finishAssets(scene: Phaser.Scene): void {
  const faults = [...answers.get(scene)!]
    .filter(([file, found]) => !found || file.state === Phaser.Loader.FILE_ERRORED)
    .map(([file, found]) => {
      const address = decodeURIComponent(file.url as string);
      return `${address} ${found ? 'would not decode' : 'is missing'}`;
    });
  if (faults.length > 0) throw new Error(faults.sort().join('\n'));
  for (const animation of animations) scene.anims.create(animation);
}

/**
 * Phaser skips a sound whose formats it doubts, and then throws when that sound is played.
 * Offering the first again as WAV makes it try, so the sound either works or is reported.
 */
function queueSound({ game, load }: Phaser.Scene, key: string, urls: string[]): void {
  if (!game.device.audio.wav) return; // no sound at all, as in Node
  load.audio(key, [...urls, { url: urls[0], type: 'wav' }] as string[]);
}

/** Phaser's own font loader counts a failure as a success. */
function queueFont(load: Phaser.Loader.LoaderPlugin, key: string, url: string): void {
  const file = new Phaser.Loader.File(load, {
    type: 'font',
    key,
    url,
    responseType: 'arraybuffer',
  });
  file.onProcess = () =>
    new FontFace(key, file.xhrLoader!.response).load().then(
      (face) => {
        document.fonts.add(face);
        file.onProcessComplete();
      },
      () => file.onProcessError(),
    );
  load.addFile(file);
}
