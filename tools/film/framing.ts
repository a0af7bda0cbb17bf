// How large each picture is, and which part of the canvas a cover shows.
import type { Point } from '../../src/systems/kit/levels/index.ts';
import type { Config } from '../../src/systems/services/settings/index.ts';
import type { Size } from '../assets/images.ts';

type Look = Pick<Config, 'CANVAS' | 'PIXEL_ART'>;

export const COVER: Size = { width: 630, height: 500 };
const GIF_SIDES = [640, 560, 480, 400, 320];
// The cover holds still until the play is this far from its middle, as a share of its size.
const SLACK = 0.3;

/** The canvas at a size that covers this one. Pixel art grows by whole numbers only. */
export function covering(
  { CANVAS, PIXEL_ART }: Look,
  { width = 0, height = 0 }: Partial<Size>,
): Size {
  const least = Math.max(width / CANVAS.width, height / CANVAS.height);
  const zoom = PIXEL_ART ? Math.ceil(least) : least;
  return { width: Math.round(CANVAS.width * zoom), height: Math.round(CANVAS.height * zoom) };
}

/** The canvas with its longer side at least so long. */
export const withLongSide = (look: Look, side: number): Size =>
  covering(look, look.CANVAS.width > look.CANVAS.height ? { width: side } : { height: side });

export const gifSizes = (look: Look): Size[] => GIF_SIDES.map((side) => withLongSide(look, side));

/** For each frame, the corner of a cover that keeps the play in view and moves as little as it can. */
export function followPlay(foci: Point[], whole: Size): Point[] {
  const along = (axis: keyof Point, side: keyof Size): number[] => {
    const centred = foci.map((focus) => focus[axis] * whole[side] - COVER[side] / 2);
    const slack = SLACK * COVER[side];
    let at = (Math.min(...centred) + Math.max(...centred)) / 2;
    return centred.map((wanted) => {
      at = clamp(at, wanted - slack, wanted + slack);
      return Math.round(clamp(at, 0, whole[side] - COVER[side]));
    });
  };
  const [xs, ys] = [along('x', 'width'), along('y', 'height')];
  return xs.map((x, i) => ({ x, y: ys[i] }));
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);
