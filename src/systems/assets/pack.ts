// The shapes of what tools/assets writes in keys.ts.
import type Phaser from 'phaser';

export interface PackFile {
  type: string;
  /** Shortest first. */
  keys: string[];
  /** A sound has one for each of its formats. */
  url: string | string[];
  frameConfig?: Phaser.Types.Loader.FileTypes.ImageFrameConfig;
  /** An atlas that shows its whole image when no frame is named. */
  whole?: boolean;
  /** The key of a bitmap font's image. */
  image?: string;
  /** Music's length. */
  seconds?: number;
}

export interface PackAnimation extends Phaser.Types.Animations.Animation {
  key: string;
  frames: Phaser.Types.Animations.AnimationFrame[];
  /** Its name in Aseprite. */
  tag?: string;
  /** `anims.exists` denies it, so that a game that asks before creating its own still does. */
  unlisted?: boolean;
}
