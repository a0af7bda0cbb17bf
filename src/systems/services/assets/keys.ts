import type { AssetKey } from '../../engine/names';
import { levelAliases } from './manifest';

/** The key of an image, a sheet or an atlas in public/assets. */
export type ImageKey = AssetKey<'Image'>;
/** The key of an animation in public/assets. */
export type AnimationKey = AssetKey<'Animation'>;
/** The key of a track in audio/music in public/assets. */
export type MusicKey = AssetKey<'Music'>;
/** The key of a sound in audio/sfx in public/assets. */
export type EffectKey = AssetKey<'Effect'>;
/** The key of a font in public/assets. */
export type FontKey = AssetKey<'Font'>;
/** The key of a bitmap font in public/assets. */
export type BitmapFontKey = AssetKey<'BitmapFont'>;
/** The key of a JSON file in public/assets. */
export type DataKey = AssetKey<'Data'>;
/** The key of a level in public/assets. */
export type LevelKey = AssetKey<'Level'>;

/**
 * The type of a key that must be one of `Keys`. If several files share the name that is given, the
 * compiler's error lists their full keys.
 */
export type OneOf<Keys, Given extends string> = Given extends Keys
  ? Given
  : [Extract<Keys, `${string}/${Given}`>] extends [never]
    ? Keys
    : Extract<Keys, `${string}/${Given}`>;

/**
 * Checks the key of an image, so that a wrong one does not compile: `this.add.image(0, 0,
 * image('coin'))`.
 */
export const image = <K extends string>(key: OneOf<ImageKey, K>): string => key;
/**
 * Checks the key of an animation, so that a wrong one does not compile:
 * `sprite.play(animation('hero/walk'))`.
 */
export const animation = <K extends string>(key: OneOf<AnimationKey, K>): string => key;
/**
 * Checks the key of a bitmap font, so that a wrong one does not compile: `this.add.bitmapText(0, 0,
 * bitmapFont('score'))`.
 */
export const bitmapFont = <K extends string>(key: OneOf<BitmapFontKey, K>): string => key;
/**
 * Checks the key of a JSON file, so that a wrong one does not compile:
 * `this.cache.json.get(data('waves'))`.
 */
export const data = <K extends string>(key: OneOf<DataKey, K>): string => key;
/**
 * Checks the key of a level, and gives its name in `levelNames`: `this.go('Game', { level:
 * level('cave') })`.
 */
export const level = <K extends string>(key: OneOf<LevelKey, K>): string => levelName(key);

/**
 * Checks the key of a font, and gives it as a `fontFamily`. It is quoted, because CSS drops a bare
 * name such as Press Start 2P.
 */
export const font = <K extends string>(key: OneOf<FontKey, K>): string => JSON.stringify(key);

/** A level's name in `levelNames`, given that or its path key. */
export const levelName = (key: string): string => new Map(levelAliases).get(key) ?? key;
