import type Phaser from 'phaser';
import type { Point } from './places';

type Rectangle = Phaser.Geom.Rectangle;

// The way that something is off to one side counts for more than the way ahead.
const ASIDE_COUNTS = 2;
// Left and right keep to their row for as long as it goes on.
const OUT_OF_ROW = 1e6;
// Among things that are equally near by their edges, their middles decide.
const MIDDLE_COUNTS = 0.1;
const ROUNDING = 1e-6;

/** Where a box begins and ends, measured along a direction such as 0, -1 for up. */
function span({ left, right, top, bottom }: Rectangle, { x, y }: Point): [number, number] {
  const ends = [left * x + top * y, right * x + bottom * y];
  return [Math.min(...ends), Math.max(...ends)];
}

const gap = (a: [number, number], b: [number, number]): number =>
  Math.max(0, a[0] - b[1], b[0] - a[1]);

/** How far off a box seems, or Infinity unless both of its edges lie further in that direction. */
function distance(from: Rectangle, to: Rectangle, direction?: Point): number {
  const between = Math.hypot(to.centerX - from.centerX, to.centerY - from.centerY);
  if (!direction) return between;
  const [here, there] = [span(from, direction), span(to, direction)];
  if (there[0] < here[0] + ROUNDING || there[1] < here[1] + ROUNDING) return Infinity;
  const across = { x: direction.y, y: direction.x };
  const aside = gap(span(from, across), span(to, across));
  const isOutOfRow =
    direction.x !== 0 && (to.top >= from.bottom - ROUNDING || to.bottom <= from.top + ROUNDING);
  return (
    gap(here, there) +
    ASIDE_COUNTS * aside +
    MIDDLE_COUNTS * between +
    (isOutOfRow ? OUT_OF_ROW : 0)
  );
}

/** Whether a box is no further off to one side of a direction than it is along it. */
export function isInLine(from: Rectangle, to: Rectangle, direction: Point): boolean {
  const aside = { x: direction.y, y: direction.x };
  const gapAlong = (way: Point): number => gap(span(from, way), span(to, way));
  return gapAlong(aside) <= gapAlong(direction);
}

/** The nearest of some things, in a direction or in any. Of two that are as near, it is the first. */
export function nearest<Thing>(
  from: Rectangle,
  things: Thing[],
  boundsOf: (thing: Thing) => Rectangle,
  direction?: Point,
): Thing | undefined {
  let best: Thing | undefined;
  let least = Infinity;
  for (const thing of things) {
    const far = distance(from, boundsOf(thing), direction);
    if (far < least - ROUNDING) [best, least] = [thing, far];
  }
  return best;
}
