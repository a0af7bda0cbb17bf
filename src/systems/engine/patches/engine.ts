// This is the only file that asks which Phaser is installed. The code for each version must compile
// against the types of both.
import Phaser from 'phaser';
import { phaser3 } from './phaser3';
import { phaser4 } from './phaser4';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** What differs between Phaser 3 and 4. */
export interface Engine {
  /** Lists the items in one of Phaser's sets, such as a world's bodies. Do not change the list. */
  listOf<Item>(set: { delete(item: Item): unknown }): Item[];
  /** Whether Arcade already puts off sorting its bodies into a tree until something searches it. */
  hasLazyTree: boolean;
  /** Methods of a scene's input that look at the pointers only to set the cursor. */
  cursorKeepers: string[];
  /** Settings to add to Phaser's config. */
  config: object;
  /** Called once a WebGL renderer has booted. */
  prepare?(renderer: Renderer): void;
  /** Says how an object is being drawn. `target` is the third argument of its `renderWebGL`. */
  drawingOf(renderer: Renderer, object: object, target: object): Drawing;
  /**
   * Hides the parts of a container that lie outside a box. `shape` draws the box, and `boxOnCanvas`
   * says where it shows.
   */
  clip(
    container: Phaser.GameObjects.Container,
    shape: Phaser.GameObjects.Graphics,
    boxOnCanvas: () => Phaser.Geom.Rectangle,
  ): void;
  /** Copies a tile's tint mode to another tile. */
  copyTintMode(tile: object, copy: object): void;
  /** Puts a picture of the same size in a texture's place. */
  replacePicture(source: Phaser.Textures.TextureSource, image: HTMLImageElement): void;
}

export interface Drawing {
  camera: Phaser.Cameras.Scene2D.Camera;
  /**
   * Whether the object is drawn into an effect's buffer or a render texture, and not onto the
   * canvas.
   */
  isOffscreen: boolean;
}

/** Tickstart's build gives the answer ahead, so that it can leave the other Phaser's code out. */
export const engine: Engine =
  (import.meta.env?.IS_PHASER_3 ?? Phaser.VERSION.startsWith('3.')) ? phaser3 : phaser4;
