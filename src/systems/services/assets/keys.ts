import type { AssetKey } from '../../engine/names';
import { levelAliases } from './manifest';

export type ImageKey = AssetKey<'Image'>;
export type AnimationKey = AssetKey<'Animation'>;
export type MusicKey = AssetKey<'Music'>;
export type EffectKey = AssetKey<'Effect'>;
export type FontKey = AssetKey<'Font'>;
export type BitmapFontKey = AssetKey<'BitmapFont'>;
export type DataKey = AssetKey<'Data'>;
export type LevelKey = AssetKey<'Level'>;

/** One of `Keys`. For a name that several files share, the compiler's error lists their keys. */
export type OneOf<Keys, Given extends string> = Given extends Keys
  ? Given
  : [Extract<Keys, `${string}/${Given}`>] extends [never]
    ? Keys
    : Extract<Keys, `${string}/${Given}`>;

// Phaser takes any string as a key. Pass it through one of these, and a wrong one does not compile.
export const image = <K extends string>(key: OneOf<ImageKey, K>): string => key;
export const animation = <K extends string>(key: OneOf<AnimationKey, K>): string => key;
export const bitmapFont = <K extends string>(key: OneOf<BitmapFontKey, K>): string => key;
export const data = <K extends string>(key: OneOf<DataKey, K>): string => key;
export const level = <K extends string>(key: OneOf<LevelKey, K>): string => levelName(key);

/** A `fontFamily`. It is quoted, because CSS drops a bare name such as Press Start 2P. */
export const font = <K extends string>(key: OneOf<FontKey, K>): string => JSON.stringify(key);

/** A level's name in `levelNames`, given that or its path key. */
export const levelName = (key: string): string => new Map(levelAliases).get(key) ?? key;
