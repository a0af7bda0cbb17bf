// Questions about a level's walls, by their shapes as they are now.
import type { Level } from './level';
import type { Outline } from './outlines';
import type { Box, Point } from './plan';
import { Shapes } from './shapes';

/** A size in world pixels. */
export interface Size {
  /** The size from left to right. */
  width: number;
  /** The size from top to bottom. */
  height: number;
}

/**
 * A point in world pixels, or a sprite. A sprite stands for the middle and the size of its body.
 */
export type Spot = Point & {
  /** A sprite's Arcade body. Without one, `x` and `y` are used. */
  body?: object | null;
};

/** Pixels. Thinner overlaps are rounding, and a body that rests against a wall is not in it. */
export const SLACK = 0.01;

/** As thick as a line of sight: enough not to slip between two tiles. */
const THREAD: Size = { width: 4 * SLACK, height: 4 * SLACK };

/** A spot's centre and size. */
export function measure(spot: Spot): Box {
  const body = spot.body as Box | null | undefined;
  if (!body?.width) return { x: spot.x, y: spot.y, ...THREAD };
  const { x, y, width, height } = body;
  return { x: x + width / 2, y: y + height / 2, width, height };
}

export function outlinesIn({ walls }: Level, area: Box): Outline[] {
  const outlines: Outline[] = [];
  for (const layer of walls) {
    const shapes = Shapes.of.get(layer.tilemap)!;
    for (const tile of shapes.near(layer, area)) {
      if (tile.collides) outlines.push(...shapes.outlines(tile));
    }
  }
  return outlines;
}

/** Whether a box meets an outline as its centre goes straight from one point to another. */
export function sweeps(outline: Outline, from: Point, to: Point, { width, height }: Size): boolean {
  const isApart = (x: number, y: number): boolean => {
    if (!x && !y) return false;
    const reach = Math.abs(x) * (width / 2 - SLACK) + Math.abs(y) * (height / 2 - SLACK);
    const [start, end] = [from.x * x + from.y * y, to.x * x + to.y * y];
    let [low, high] = [Infinity, -Infinity];
    for (const point of outline) {
      low = Math.min(low, point.x * x + point.y * y);
      high = Math.max(high, point.x * x + point.y * y);
    }
    return low >= Math.max(start, end) + reach || high <= Math.min(start, end) - reach;
  };
  const isApartAcross = (a: Point, b: Point): boolean => isApart(a.y - b.y, b.x - a.x);
  return !(
    isApart(1, 0) ||
    isApart(0, 1) ||
    isApartAcross(from, to) ||
    outline.some((point, n) => isApartAcross(point, outline.at(n - 1)!))
  );
}

/** Whether a box of this size can go straight from one point to another. */
export function isClear(level: Level, from: Point, to: Point, size: Size): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  // A piece at a time, since the box round a long slant holds most of the level.
  const stride = (4 * level.bounds.width) / level.map.width;
  const pieces = Math.ceil(Math.max(Math.abs(across), Math.abs(down)) / stride) || 1;
  const width = Math.abs(across) / pieces + size.width;
  const height = Math.abs(down) / pieces + size.height;
  for (let n = 0.5; n < pieces; n++) {
    const x = from.x + (across * n) / pieces - width / 2;
    const y = from.y + (down * n) / pieces - height / 2;
    const outlines = outlinesIn(level, { x, y, width, height });
    if (outlines.some((outline) => sweeps(outline, from, to, size))) return false;
  }
  return true;
}

/** Returns whether a point is in a wall of the level, or any part of a sprite's body is. */
export function isSolid(level: Level, spot: Spot): boolean {
  const box = measure(spot);
  return !isClear(level, box, box, box);
}

/**
 * Returns whether no wall lies on the straight line between two points or sprites. A sprite counts
 * from the middle of its body. Other sprites never block the view.
 */
export const canSee = (level: Level, from: Spot, to: Spot): boolean =>
  isClear(level, measure(from), measure(to), THREAD);
