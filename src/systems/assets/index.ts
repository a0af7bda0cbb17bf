import type { AnimationKey, DataKey, EffectKey, FontKey, ImageKey, MusicKey } from './keys';
import { levelAliases } from './keys';

export type { AnimationKey, DataKey, EffectKey, FontKey, ImageKey, MusicKey };
export type { LevelKey } from './keys';
export { levelNames } from './keys';
export { finishAssets, queueAssets } from './load';

// Phaser takes any string as a key. Pass it through one of these, and a wrong one does not compile.
export const image = (key: ImageKey): string => key;
export const animation = (key: AnimationKey): string => key;
export const data = (key: DataKey): string => key;

/** A `fontFamily`. It is quoted, because CSS drops a bare name such as Press Start 2P. */
export const font = (key: FontKey): string => JSON.stringify(key);

/** A level's name in `levelNames`, given that or its path key. */
export const levelName = (key: string): string => new Map(levelAliases).get(key) ?? key;
