import type { Point } from '../../src/systems/kit/levels/index.ts';
import type { TiledObject } from './map.ts';

/** How many straight sides stand in for a quarter of a circle. */
const QUARTER_SIDES = 3;

type Edge = [from: Point, to: Point];

/** A collision shape as convex outlines, clockwise on screen. A line or a point gives none. */
export function convexParts(shape: TiledObject, origin: Point): Point[][] {
  const { x = 0, y = 0, rotation = 0 } = shape;
  const radians = (rotation * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const points = tidy(
    outline(shape).map((point) => ({
      x: origin.x + x + point.x * cos - point.y * sin,
      y: origin.y + y + point.x * sin + point.y * cos,
    })),
  );
  const parts = isConvex(points) ? [points] : slices(points).map(tidy);
  return parts
    .filter((part) => part.length > 2)
    .map((part) => (turnAt(part, 0) > 0 ? part : part.toReversed()));
}

function outline({ polygon, ellipse, capsule, width = 0, height = 0 }: TiledObject): Point[] {
  if (polygon) return polygon;
  // A rectangle is a box with corners of no radius, and an ellipse one that is all corners.
  const radius = capsule ? Math.min(width, height) / 2 : 0;
  const [rx, ry] = ellipse ? [width / 2, height / 2] : [radius, radius];
  const centres = [
    { x: rx, y: ry },
    { x: width - rx, y: ry },
    { x: width - rx, y: height - ry },
    { x: rx, y: height - ry },
  ];
  return centres.flatMap(({ x, y }, corner) =>
    Array.from({ length: QUARTER_SIDES + 1 }, (_, step) => {
      const angle = ((corner + step / QUARTER_SIDES) * Math.PI) / 2;
      return { x: x - rx * Math.cos(angle), y: y - ry * Math.sin(angle) };
    }),
  );
}

/** Rounds to a 1024th of a pixel, which sums exactly, and drops every point that is no corner. */
function tidy(points: Point[]): Point[] {
  const round = (value: number): number => Math.round(value * 1024) / 1024 + 0;
  const corners = points.map(({ x, y }) => ({ x: round(x), y: round(y) }));
  for (let index = corners.length - 1; index >= 0; index--) {
    if (turnAt(corners, index)) continue;
    corners.splice(index, 1);
    index = corners.length; // its neighbours may now be in line
  }
  return corners;
}

/** Positive if `point` lies to the right of someone who walks along the edge. */
const side = ([from, to]: Edge, point: Point): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

const edgesOf = (points: Point[]): Edge[] => points.map((to, index) => [points.at(index - 1)!, to]);

const turnAt = (points: Point[], index: number): number =>
  side([points.at(index - 1)!, points[index]], points[(index + 1) % points.length]);

const isConvex = (points: Point[]): boolean =>
  edgesOf(points).every((edge) =>
    points.every((point) => side(edge, point) * turnAt(points, 0) >= 0),
  );

/** Cuts an outline into upright strips, at each corner and wherever it crosses itself. */
function slices(points: Point[]): Point[][] {
  const edges = edgesOf(points);
  const crossings = edges.flatMap((edge) =>
    edges.flatMap(([from, to]) => {
      const [before, after] = [side(edge, from), side(edge, to)];
      const crosses =
        before * after < 0 && side([from, to], edge[0]) * side([from, to], edge[1]) < 0;
      return crosses ? from.x + ((to.x - from.x) * before) / (before - after) : [];
    }),
  );
  const cuts = [...new Set([...points.map(({ x }) => x), ...crossings])].sort((a, b) => a - b);
  const at = ([from, to]: Edge, x: number): Point => ({
    x,
    y: from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x),
  });
  return cuts.slice(1).flatMap((right, index) => {
    const left = cuts[index];
    const middle = (left + right) / 2;
    const across = edges
      .filter(([from, to]) => from.x < middle !== to.x < middle)
      .sort((a, b) => at(a, middle).y - at(b, middle).y);
    const strips = [];
    for (let i = 0; i < across.length; i += 2) {
      const [top, bottom] = across.slice(i);
      strips.push([at(top, left), at(top, right), at(bottom, right), at(bottom, left)]);
    }
    return strips;
  });
}
