import type Phaser from 'phaser';
import type { ThemeChanges } from './theme';

type Scene = Phaser.Scene;
type Graphics = Phaser.GameObjects.Graphics;
type Text = Phaser.GameObjects.Text;

/** A box's top left corner, its size, and the radius of its corners. */
export type Box = [x: number, y: number, width: number, height: number, radius?: number];
export type Shape = Phaser.GameObjects.Shape | Phaser.GameObjects.Container;

/** How the screens draw their shapes and letters. The theme says in which colours and sizes. */
export interface Look {
  /** The game's theme, with this look's defaults for what it leaves out. */
  themeWith(own: ThemeChanges): ThemeChanges;
  /** The side of the squares that everything is drawn on, in a scene's world. With no grid, it is 0. */
  gridOf(scene: Scene): number;
  /** The most of a button's height that its label may take. */
  labelShare: number;
  /** Whether a menu has a line round it, as a panel has. */
  framesMenus: boolean;
  /** The scale to give an object that must be no larger than it would be at `most`. */
  scaleFor(object: Text | Phaser.GameObjects.Sprite, most: number): number;
  /** Fills a box in the present fill style. */
  fillBox(shapes: Graphics, ...box: Box): void;
  strokeBox(shapes: Graphics, thickness: number, color: number, ...box: Box): void;
  addText(scene: Scene, x: number, y: number, style: Phaser.Types.GameObjects.Text.TextStyle): Text;
  addDisc(scene: Scene, radius: number, color: number, border?: number): Shape;
  /** Adds a small arrow that points down. */
  addArrow(scene: Scene, color: number): Shape;
  /** Has a rectangle of Phaser's drawn in this look, and returns it. */
  adopt(rectangle: Phaser.GameObjects.Rectangle): Phaser.GameObjects.Rectangle;
}

/** The look in use. It is this smooth one, unless the build has put `pixelLook` in its place. */
export const look: Look = {
  themeWith: (own) => own,
  gridOf: () => 0,
  labelShare: 0.6,
  framesMenus: false,
  scaleFor: (_object, most) => most,
  fillBox(shapes, x, y, width, height, radius) {
    if (radius) shapes.fillRoundedRect(x, y, width, height, radius);
    else shapes.fillRect(x, y, width, height);
  },
  strokeBox(shapes, thickness, color, x, y, width, height, radius = 0) {
    shapes.lineStyle(thickness, color).strokeRoundedRect(x, y, width, height, radius);
  },
  addText: (scene, x, y, style) =>
    scene.add.text(x, y, '', { ...style, resolution: scene.cameras.main.zoom }),
  addDisc(scene, radius, color, border) {
    const disc = scene.add.circle(0, 0, radius, color);
    return border === undefined ? disc : disc.setStrokeStyle(5, border);
  },
  addArrow: (scene, color) => scene.add.triangle(0, 0, 0, 0, 32, 0, 16, 22, color),
  adopt: (rectangle) => rectangle,
};
