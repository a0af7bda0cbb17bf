// The only file that asks which Phaser this is. Both answers must compile against either's types.
import Phaser from 'phaser';
import { phaser3 } from './phaser3';
import { phaser4 } from './phaser4';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** What differs between Phaser 3 and 4. */
export interface Engine {
  /** What one of Phaser's sets holds, such as a world's bodies. Do not change the list. */
  listOf<Item>(set: { delete(item: Item): unknown }): Item[];
  /** Arcade sorts its bodies into a tree only when something searches it. */
  hasLazyTree: boolean;
  /** Methods of a scene's input that look at the pointers only to set the cursor. */
  cursorKeepers: string[];
  /** For Phaser's config. */
  config: object;
  /** Called once a WebGL renderer has booted. */
  prepare?(renderer: Renderer): void;
  /** `target` is the third argument of an object's `renderWebGL`. */
  drawingOf(renderer: Renderer, object: object, target: object): Drawing;
  /** Draws only what of a container lies within a box, which is given both as a shape and by where it shows. */
  clip(
    container: Phaser.GameObjects.Container,
    shape: Phaser.GameObjects.Graphics,
    boxOnCanvas: () => Phaser.Geom.Rectangle,
  ): void;
  /** Copies how a tile's tint is laid on. */
  copyTintMode(tile: object, copy: object): void;
  /** Puts a picture of the same size in a texture's place. */
  replacePicture(source: Phaser.Textures.TextureSource, image: HTMLImageElement): void;
}

export interface Drawing {
  camera: Phaser.Cameras.Scene2D.Camera;
  /** It goes into an effect's buffer or a render texture. */
  isOffscreen: boolean;
}

export const engine: Engine = Phaser.VERSION.startsWith('3.') ? phaser3 : phaser4;
