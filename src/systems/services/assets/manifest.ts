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
/** For each level, a hash that leaves out where its doors lead. The dev server has none. */
export const levelShapes = new Map<string, string>();

/** What became of a name that an earlier release had. A knot's is its key, as 'quest/smith'. It is deleted if `to` is null. */
export interface Rename {
  kind: 'room' | 'story' | 'knot' | 'variable';
  from: string;
  to: string | null;
}

/** The oldest first. The list only ever grows, so a journey notes how much of it has been seen to. */
export const renames: Rename[] = [];
/** Only a release that has sheets carries the code that cuts them up. */
export const cutFromSheets: ((file: Phaser.Loader.File) => void) | undefined = undefined;

// In a release, each of these is false if the game has no such thing. The code for it is then left out.
export const hasAnimations: boolean = true;
export const hasFonts: boolean = true;
export const hasBitmapFonts: boolean = true;
export const hasImageLayers: boolean = true;
export const hasMapTexts: boolean = true;
/** Tile objects that block. */
export const hasProps: boolean = true;
