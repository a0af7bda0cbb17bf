// Text in the pixel typeface, with a whole number of the grid's squares to each of its pixels.
import type Phaser from 'phaser';
import { paintLettersWith } from '../../../engine/patches';
import { hasLayout } from '../layout';
import { gridOf, keepOnGrid, squaresIn } from './grid';

type Text = Phaser.GameObjects.Text;

export const PIXEL_FONT = 'Tiny5, sans-serif';
/** In the typeface's own pixels: its size, and how much of that is below the line. */
const [EM, DESCENT] = [8, 1];
/** Letters are measured and drawn at this font size and then scaled, since a browser rounds their widths. */
const DRAWN_AT = 8 * EM;

/** The side of one of the typeface's pixels in a Text, before its scale. */
export const letterPixels = new WeakMap<object, () => number>();

export function addPixelText(
  scene: Phaser.Scene,
  x: number,
  y: number,
  wanted: Phaser.Types.GameObjects.Text.TextStyle,
): Text {
  const grid = gridOf(scene);
  // Several of its canvas's pixels to a square keep legible any letter that the typeface lacks.
  const resolution = Math.max(Math.round(grid), 2) / grid;
  const text = scene.add.text(x, y, '', { ...wanted, resolution });
  const { context, style } = text;
  const pen: CanvasRenderingContext2D = Object.getPrototypeOf(context);
  const snap = (length: number): number => grid * squaresIn(length, grid);
  const pixel = (): number => Math.max(snap(parseFloat(`${style.fontSize}`) / EM), grid);
  /** Sets the font, and returns the scale that brings it to the text's size. */
  const useFont = (): number => {
    context.font = `${style.fontStyle} ${DRAWN_AT}px ${style.fontFamily}`;
    return (EM * pixel()) / DRAWN_AT;
  };

  const draw = (line: string, x: number, y: number, color: typeof context.fillStyle): void => {
    const scale = useFont();
    context.save();
    context.fillStyle = color;
    context.transform(scale, 0, 0, scale, snap(x), snap(y - DESCENT * pixel()));
    pen.fillText.call(context, line, 0, 0);
    context.restore();
  };
  const painter = {
    measureText(line: string) {
      const scale = useFont();
      return { width: snap(scale * pen.measureText.call(context, line).width) };
    },
    fillText: (line: string, x: number, y: number) => draw(line, x, y, context.fillStyle),
    // A stroke would have slanted corners. This edge is the line itself, moved each way.
    strokeText(line: string, x: number, y: number) {
      const edge = Math.max(snap(style.strokeThickness / 2), grid);
      for (const across of [-edge, 0, edge])
        for (const down of [-edge, 0, edge]) draw(line, x + across, y + down, context.strokeStyle);
    },
  };
  paintLettersWith(text, painter, () => EM * pixel());
  letterPixels.set(text, pixel);
  // Text in a level glides with the sprites that it goes with.
  return hasLayout(scene) ? keepOnGrid(text) : text;
}
