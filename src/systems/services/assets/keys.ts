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
 *
 * - An SVG is drawn once, at its `width` and `height`, or else at the size of its `viewBox`.
 * - An atlas may be a multipack. Its rotated frames are set upright.
 * - The images of a JSON atlas get no keys of their own. JSON in `data/` is never taken for an
 *   atlas.
 * - An XML atlas shows its whole image if you name no frame.
 * - An XML atlas uses the image of its own name, if there is one beside it. So does a JSON atlas
 *   that names a missing image.
 * - The frames of an Aseprite file are numbered from 0. Its layers may have any blend mode and
 *   opacity.
 */
export const image = <K extends string>(key: OneOf<ImageKey, K>): string => key;
/**
 * Checks the key of an animation, so that a wrong one does not compile:
 * `sprite.play(animation('hero/walk'))`.
 *
 * `anims.exists` is false for an animation of numbered images, so `if (!this.anims.exists('run'))`
 * still creates your own. `anims.get` does find it.
 *
 * `this.anims.createFromAseprite('hero')` works too. As in Phaser, its animations are named by the
 * tag alone, and do not loop.
 *
 * Each slice of an Aseprite file is a frame of the slice's name, with its pivot and its nine-slice
 * borders. If only one slice has a pivot, that is the origin of every frame.
 *
 * These hold for a sheet that you export from Aseprite:
 *
 * - It is used in place of an `.aseprite` file of the same name beside it.
 * - Split Tags works. Several sprites on one sheet work if Item Filename has `{tag}`.
 * - Split Layers is refused. So is Ignore Empty, if it took a frame out of a tag.
 * - Keep the frame's number in Item Filename, after a space, so that the build can see a missing
 *   frame.
 * - A tag with no frames in the export makes no animation, and the build says so.
 */
export const animation = <K extends string>(key: OneOf<AnimationKey, K>): string => key;
/**
 * Checks the key of a bitmap font, so that a wrong one does not compile: `this.add.bitmapText(0, 0,
 * bitmapFont('score'))`.
 *
 * The font is BMFont's XML or text, on one page, in any folder but `levels/`. It uses the image of
 * its own name, if there is one beside it. A font that is packed in colour channels, or whose code
 * page has more than one byte, gets a warning and no key.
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
 *
 * Files of one name in several formats are one font. The build cuts a font of over 200 KB down to
 * the characters that the game has, and those in `NAME.keep.txt` beside it. That list's name may be
 * in any letter case, and may keep the font's extension, as in `NAME.ttf.keep.txt`. A list that
 * belongs to no font gets a warning.
 *
 * A large font ships whole in these cases, and the build says why:
 *
 * - Cutting would lose its colours, its bitmaps, or kerning and joining rules of an older kind.
 * - A word of the game would look different. The build lays out each word in both the whole font
 *   and the cut one.
 * - Its licence reserves its name, or it is marked as not to be cut down. The build reads the
 *   notices in the font, and a file such as `OFL.txt` or `LICENSE` in the font's folder or one
 *   above it.
 */
export const font = <K extends string>(key: OneOf<FontKey, K>): string => JSON.stringify(key);

/** A level's name in `levelNames`, given that or its path key. */
export const levelName = (key: string): string => new Map(levelAliases).get(key) ?? key;
