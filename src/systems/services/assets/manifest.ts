// What is in public/assets. The Vite plugin serves a game's own lists in this file's place.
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
  /** The weights and widths of a variable font. */
  ranges?: FontFaceDescriptors;
  /** Music's length. */
  seconds?: number;
}

export interface PackAnimation extends Phaser.Types.Animations.Animation {
  key: string;
  frames: Phaser.Types.Animations.AnimationFrame[];
  /** Its name in Aseprite. */
  tag?: string;
}

export const pack: PackFile[] = [];
export const animations: PackAnimation[] = [];
/** Every level's name, in playing order. */
export const levelNames: readonly string[] = [];
export const levelAliases: [key: string, name: string][] = [];
/** The start of each level's hash. The dev server converts a level only when asked, and has none. */
export const levelHashes = new Map<string, string>();
/** Only a release that has sheets carries the code that cuts them up. */
export const cutFromSheets: ((file: Phaser.Loader.File) => void) | undefined = undefined;
