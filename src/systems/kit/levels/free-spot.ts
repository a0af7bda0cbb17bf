import type { Point } from './plan.ts';

/**
 * The cell nearest the middle, of those with the least `fault`. One of Infinity rules a cell out.
 * Replays start there, so a tie always goes to the first.
 */
export function findFreeCell(
  { width, height }: { width: number; height: number },
  fault: (x: number, y: number) => number,
): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let cost = Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2);
      if (cost < least) cost += fault(x, y) * (width + height);
      if (cost < least) [best, least] = [{ x, y }, cost];
    }
  }
  return best;
}
