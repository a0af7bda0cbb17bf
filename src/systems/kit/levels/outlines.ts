import type { Box, Point } from './plan';

export type Axis = 'x' | 'y';

/** A convex polygon. */
export type Outline = Point[];

/** Overlaps thinner than this are rounding, not contact. */
export const HAIR = 1e-6;

export const ACROSS = { x: 'y', y: 'x' } as const;
const LENGTH = { x: 'width', y: 'height' } as const;

export interface Approach {
  /** Where the box's leading side would meet the outline. */
  edge: number;
  /** How far the surface there recedes for each pixel across: 0 head on, 1 or -1 at 45°. */
  lean: number;
}

/** Where a box that slides along an axis meets an outline. Nothing if it would pass beside it. */
export function approach(outline: Outline, box: Box, axis: Axis, way: number): Approach | null {
  const across = ACROSS[axis];
  const low = box[across] + HAIR;
  const high = box[across] + box[LENGTH[across]] - HAIR;
  let nearest: Approach | null = null;
  for (let i = 0; i < outline.length; i++) {
    const a = outline[i];
    const b = outline[(i + 1) % outline.length];
    if (a[across] === b[across]) continue;
    if (Math.max(a[across], b[across]) <= low || Math.min(a[across], b[across]) >= high) continue;
    const slope = (b[axis] - a[axis]) / (b[across] - a[across]);
    const tip = way * a[axis] < way * b[axis] ? a : b;
    const beyond = Math.min(Math.max(tip[across], low), high) - tip[across];
    const edge = tip[axis] + slope * beyond;
    if (!nearest || way * edge < way * nearest.edge) {
      nearest = { edge, lean: beyond && way * slope };
    }
  }
  return nearest;
}

/** How far a box's leading side lies past an edge, were the box at `place` on the axis. */
export function past(edge: number, box: Box, axis: Axis, way: number, place = box[axis]): number {
  return way * (place + (way > 0 ? box[LENGTH[axis]] : 0) - edge);
}

export function overlaps(outline: Outline, box: Box): boolean {
  return [1, -1].every((way) => {
    const met = approach(outline, box, 'y', way);
    return met && past(met.edge, box, 'y', way) > HAIR;
  });
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
