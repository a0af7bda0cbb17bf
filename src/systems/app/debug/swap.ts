// For the dev server alone. It is the page's half of tools/assets/live.ts.
import Phaser from 'phaser';
import { engine } from '../../engine/patches';
import { levelKey } from '../../kit/levels';
import { keysHeldIn, pack } from '../../services/assets';

const LEVEL = /^assets\/levels\/(.+)\.json$/;
const EFFECT = /^assets\/audio\/sfx\//i;

/**
 * Takes saved levels, images and sound effects into the running game, which is much quicker than a reload.
 * `restartLevel` is called when a level has changed. Any other change reloads the page.
 */
export function swapSavedAssets(game: Phaser.Game, restartLevel: () => void): void {
  const hot = import.meta.hot;
  hot?.send('assets:can-swap');
  hot?.on('assets:changed', async (addresses: string[]) => {
    // A level's images are named by their content, so the new level asks for the new ones.
    const others = addresses.filter((address) => !address.startsWith('assets/levels/'));
    const swaps = others.map((address) =>
      (EFFECT.test(address) ? swapEffect : swapImage)(game, address).catch(() => false),
    );
    if ((await Promise.all(swaps)).includes(false)) return hot.send('assets:reload');

    const levels = addresses.flatMap((address) => LEVEL.exec(address)?.[1] ?? []);
    for (const name of levels) game.cache.tilemap.remove(levelKey(name));
    if (levels.length > 0) restartLevel();
    hot.send('assets:can-swap'); // the server holds back a saved sound until the page is ready
  });
}

/** A sound that the game holds, as from `sound.add`, would keep its old samples. */
async function swapEffect({ sound, cache }: Phaser.Game, address: string): Promise<boolean> {
  const file = pack.find(({ url }) => decodeURIComponent(`${url}`) === address);
  if (!file || !(sound instanceof Phaser.Sound.WebAudioSoundManager)) return false;
  const isOurs = (key: string): boolean => keysHeldIn(cache.audio).has(key);
  if (!file.keys.every((key) => isOurs(key) && sound.getAll(key).length === 0)) return false;

  const bytes = await (await fetch(`${file.url}`)).arrayBuffer();
  const samples = await sound.context.decodeAudioData(bytes);
  for (const key of file.keys) cache.audio.add(key, samples);
  return true;
}

/** Works only at the same size, because frames and bodies were cut to the old one. */
async function swapImage({ textures }: Phaser.Game, address: string): Promise<boolean> {
  const listed = address.replace(/(?<=\.ase(prite)?)\.png$/i, '.atlas.json');
  const file = pack.find(({ url }) => decodeURIComponent(`${url}`) === listed);
  const isPicture = listed !== address || /^(image|svg|spritesheet)$/.test(`${file?.type}`);
  if (!file || !isPicture) return false;
  if (!file.keys.every((key) => keysHeldIn(textures).has(key))) return false; // the game loads it too

  const image = new Image();
  const url = `${file.url}`.replace(/\.atlas\.json$/, '.png');
  image.src = `${url}?${Date.now()}`; // a page never fetches one address's image twice
  await image.decode();
  const texture = textures.get(file.keys[0]);
  const [{ width, height }] = texture.source;
  if (image.width !== width || image.height !== height) return false;
  engine.replacePicture(texture.source[0], image);
  return true;
}
