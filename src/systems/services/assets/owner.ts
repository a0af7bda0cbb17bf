// Boot takes a key for every file. It gives the key up when the game loads something of its own there.
import Phaser from 'phaser';
import { loadOverKey } from '../../engine/patches';

export type Cache = Phaser.Cache.BaseCache | Phaser.Textures.TextureManager;

const held = new WeakMap<Cache, Set<string>>();

export function keysHeldIn(cache: Cache): Set<string> {
  if (!held.has(cache)) held.set(cache, new Set());
  return held.get(cache)!;
}

export function giveWay(file: Phaser.Loader.File): void {
  const { cache, key } = file;
  const keys = held.get(cache);
  if (!keys?.has(key)) return;
  // Not before it has arrived, so that a wrong address loses nothing.
  loadOverKey(file, () => {
    // The old texture is kept, for whatever shows it already.
    if (keys.delete(key) && cache instanceof Phaser.Textures.TextureManager) cache.removeKey(key);
  });
}
