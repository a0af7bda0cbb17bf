import Phaser from 'phaser';
import { aliasTexture, engine, hooks, installPatches, lightenSprites } from '../../engine/patches';
import { createAnimations } from './animations';
import { enterBitmapFont, queueFont } from './fonts';
import {
  cutFromSheets,
  hasAnimations,
  hasBitmapFonts,
  hasFonts,
  pack,
  type PackFile,
} from './manifest';
import { nameMissingImages } from './missing';
import { giveWay, keysHeldIn, type Cache } from './owner';
import { queueSound } from './sounds';

/** For each loading scene, the files that have been asked for and whether they came. */
const answers = new WeakMap<Phaser.Scene, Map<Phaser.Loader.File, boolean>>();

/** Has every loader give the game's own files their keys, and find small images on their sheets. */
export function serveLoaders(): void {
  installPatches();
  hooks.queueing.add(giveWay);
  if (cutFromSheets) hooks.queueing.add(cutFromSheets);
}

/**
 * Loads everything in public/assets but the levels and the music. Call it in Boot's `preload`.
 *
 * A file that has two keys goes by the shorter one in `texture.key` and `levelNames`. If two files
 * would have the same key even with their folders, each goes by its whole path, as
 * `audio/music/win` and `audio/sfx/win` do. Once the names of levels repeat, levels are played in
 * the order of their paths.
 *
 * Text files must be UTF-8, and a file may have up to 256 MB. An image may be 16384 pixels a side,
 * though some phones stop at 4096.
 *
 * A release ships the other files of public/ as they are, without loading them. It leaves out names
 * that start with a dot, `Thumbs.db`, backups and editors' own files. From `levels/`, it ships only
 * the converted levels and their images.
 *
 * If there are 20 or more small images, each up to the area of 512×512, a release fetches them on a
 * few sheets. Each is cut out again as it loads, so keys, sizes, tile sprites, masks and
 * `this.load` by address all work as on the dev server. The images also ship one by one, up to 950
 * files in all, because itch.io takes 1,000. Past that, the fullest folders ship only on sheets,
 * where HTML and CSS cannot find them, and the build warns.
 */
export function queueAssets(scene: Phaser.Scene): void {
  const { load } = scene;
  const found = new Map<Phaser.Loader.File, boolean>();
  answers.set(scene, found);
  serveLoaders();
  load.on('load', (file: Phaser.Loader.File) => found.set(file, true));
  load.on('loaderror', (file: Phaser.Loader.File) => found.set(file, false));

  // At the start, the scene's own calls have all been made, and their keys can be left to them.
  load.once('start', () => {
    const { path, prefix } = load;
    const own = engine.listOf<Phaser.Loader.File>(load.list);
    const files = pack.flatMap((file) => {
      const cache = cacheOf(scene, file);
      const keys = file.keys.filter(
        (key) => !cache?.exists(key) && !own.some((it) => it.key === key && it.cache === cache),
      );
      return keys[0] ? { ...file, keys } : [];
    });
    load.setPath().setPrefix();
    for (const file of files) queue(scene, file);
    load.setPath(path).setPrefix(prefix);
    load.totalToLoad = load.list.size;
    load.once('postprocess', () => enter(scene, files));
  });
}

/** Throws if a file did not load, and creates the animations. Call it first in Boot's `create`. */
export function finishAssets(scene: Phaser.Scene): void {
  const faults = [...answers.get(scene)!]
    .filter(([file, found]) => !found || file.state === Phaser.Loader.FILE_ERRORED)
    .filter(([file]) => file.type !== 'audio')
    .map(([file, found]) => {
      const address = decodeURIComponent(file.url as string);
      return `${address} ${found ? 'would not decode' : 'is missing'}`;
    });
  if (faults.length > 0) throw new Error(faults.sort().join('\n'));
  if (hasAnimations) createAnimations(scene.game);
  lightenSprites(scene.anims);
  nameMissingImages(scene.textures);
}

function cacheOf({ cache, textures }: Phaser.Scene, { type }: PackFile): Cache | undefined {
  if (type === 'font') return undefined;
  return { audio: cache.audio, json: cache.json, xml: cache.bitmapFont }[type] ?? textures;
}

function queue(scene: Phaser.Scene, file: PackFile): void {
  const { load } = scene;
  const [key] = file.keys;
  const url = file.url as string;
  if (hasFonts && file.type === 'font') queueFont(load, file);
  else if (file.type === 'audio') queueSound(scene, key, file);
  else if (file.type === 'xml') load.xml(url, url);
  else if (file.type === 'multiatlas') {
    const [json] = new Phaser.Loader.FileTypes.MultiAtlasFile(load, key, url).files;
    json.key = url; // or it would clash with data of the same name
    load.addFile(json);
  } else load.addPack({ section: { files: [{ ...file, key }] } });
}

/** Enters what has loaded under the rest of its keys. */
function enter(scene: Phaser.Scene, files: PackFile[]): void {
  const { textures } = scene;
  // A bitmap font needs its image to be there.
  for (const file of files.sort((a, b) => Number(!!a.image) - Number(!!b.image))) {
    const [key, ...aliases] = file.keys;
    const cache = cacheOf(scene, file);
    if (hasBitmapFonts && file.image) enterBitmapFont(scene, file);
    if (!cache?.exists(key)) continue;
    if (file.whole) textures.get(key).firstFrame = '__BASE';
    for (const alias of aliases) {
      if (cache instanceof Phaser.Cache.BaseCache) cache.add(alias, cache.get(key));
      else aliasTexture(cache, key, alias);
    }
    for (const held of file.keys) keysHeldIn(cache).add(held);
  }
}
