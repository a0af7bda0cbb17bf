import type { Level, Point, Size } from '../levels';
import { findPath } from '../paths';

/** Whether a body of this size can walk from a spot to a door, to a neighbour's edge or to the room's `start`. */
export function hasWayOut(level: Level, from: Point, start: Point, size: Size): boolean {
  const tile = level.bounds.width / level.map.width;
  const doors = level.objects.filter(({ id }) => level.doors[id]);
  const goals = [start, ...doors, ...edgeSpots(level, tile)];
  return [tile, tile / 2].some((step) =>
    goals.some((goal) => findPath(level, from, goal, { size, step })),
  );
}

/** The middle of each tile along the room's edge that has a neighbour beyond it. */
function edgeSpots({ bounds, neighbours }: Level, tile: number): Point[] {
  const spots: Point[] = [];
  const half = tile / 2;
  for (let x = bounds.x + half; x < bounds.right; x += tile)
    spots.push({ x, y: bounds.y + half }, { x, y: bounds.bottom - half });
  for (let y = bounds.y + half; y < bounds.bottom; y += tile)
    spots.push({ x: bounds.x + half, y }, { x: bounds.right - half, y });
  return spots.filter((spot) =>
    neighbours.some(
      ({ x, y, width, height }) =>
        spot.x > x - tile &&
        spot.x < x + width + tile &&
        spot.y > y - tile &&
        spot.y < y + height + tile,
    ),
  );
}
