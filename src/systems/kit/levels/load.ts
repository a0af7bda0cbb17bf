import type Phaser from 'phaser';
import { outsideRun } from '../../engine/loop';
import { levelName, levelNames } from '../../services/assets';
import type { LevelFile } from './plan';

const FOLDER = 'assets/levels/';

export const levelKey = (name: string): string => `level:${name}`;

const cached = (scene: Phaser.Scene, name: string): LevelFile | undefined =>
  scene.cache.tilemap.get(levelKey(name))?.data;

/**
 * Loads a level and its images. Call it in `preload` of any scene that calls `buildLevel`. A
 * `PlayScene` does this for its own level. Files that are loaded already are not fetched again.
 */
export function preloadLevel(scene: Phaser.Scene, key: string): void {
  const name = levelName(key);
  const loadImages = (): void => {
    for (const [image, cut] of Object.entries(cached(scene, name)?.plan?.sheets ?? {})) {
      scene.load.spritesheet(image, FOLDER + image, cut);
    }
  };
  if (cached(scene, name)) return loadImages();
  const path = name.split('/').map(encodeURIComponent).join('/');
  scene.load.tilemapTiledJSON(levelKey(name), `${FOLDER}${path}.json`);
  // A replay need not hold this arrival, which only leads to more files.
  outsideRun(() => scene.load.once(`filecomplete-tilemapJSON-${levelKey(name)}`, loadImages));
}

/** Phaser runs `create` even when a file failed to arrive or to decode, so look for each. */
export function loadedLevel(scene: Phaser.Scene, name: string): LevelFile {
  const file = cached(scene, name);
  if (!file && !levelNames.includes(name)) {
    const names =
      levelNames.join(', ') || 'none. Save a Tiled map or an LDtk project in public/assets/levels';
    throw new Error(`There is no level "${name ?? ''}". There are: ${names}.`);
  }
  const missing = file?.plan
    ? Object.keys(file.plan.sheets).find((image) => !scene.textures.exists(image))
    : `${name}.json`;
  if (missing) throw new Error(`Could not load ${FOLDER}${missing} for level "${name}".`);
  return file!;
}
