export {
  animation,
  bitmapFont,
  data,
  font,
  image,
  level,
  levelName,
  type AnimationKey,
  type BitmapFontKey,
  type DataKey,
  type EffectKey,
  type FontKey,
  type ImageKey,
  type LevelKey,
  type MusicKey,
  type OneOf,
} from './keys';
export { finishAssets, queueAssets, serveLoaders } from './load';
export {
  hasImageLayers,
  hasMapTexts,
  hasProps,
  levelHashes,
  levelNames,
  levelShapes,
  pack,
  renames,
  type PackAnimation,
  type PackFile,
  type Rename,
} from './manifest';
export { Track } from './music';
export { keysHeldIn } from './owner';
export { levelNow, levelPath, traceLevels, withGoneNames } from './renames';
export { flawListeners, warn } from './report';
export { shortHash } from './shortHash';
