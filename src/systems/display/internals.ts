// Every private part of Phaser 3.90 that the display touches. tests/browser/display.test.ts fails if one moves.
import Phaser from 'phaser';

type Text = Phaser.GameObjects.Text;
export type Renderer = Phaser.Game['renderer'];

type Draw = (
  renderer: Renderer,
  text: Text,
  camera: Phaser.Cameras.Scene2D.Camera,
  container?: Phaser.GameObjects.Components.TransformMatrix,
) => void;

/** Wraps how either renderer draws a Text. */
export function wrapTextDrawing(wrap: (draw: Draw) => Draw): void {
  const { prototype } = Phaser.GameObjects.Text;
  for (const name of ['renderWebGL', 'renderCanvas']) {
    Reflect.set(prototype, name, wrap(Reflect.get(prototype, name)));
  }
}
