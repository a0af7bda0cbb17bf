// A*, in whole numbers, so that every engine finds the same path.
import { DOWN, RIGHT, SQUARE } from './Grid';

/** 99/70 is the square root of 2 to within 0.006%. */
const [STRAIGHT, SLANT] = [70, 99];
/** A step raises a node's estimate by at most two slants, so a ring of this many lists is a whole queue. */
const RING = 256;

const ACROSS = [1, 0, -1, 0, 1, -1, 1, -1];
const ALONG = [0, 1, 0, -1, 1, 1, -1, -1];
const BARS = [RIGHT, DOWN, RIGHT, DOWN, SQUARE, SQUARE, SQUARE, SQUARE];

// Kept between searches. A node's cost counts only if its stamp is this search's.
let costs = new Int32Array(0);
let stamps = costs;
let parents = costs;
let stamp = 0;
const ring: number[][] = [];

/** A shortest run of nodes from `start` to `goal`, with both. */
export function search(
  blocked: Uint8Array,
  columns: number,
  start: number,
  goal: number,
  directions: number,
): number[] | undefined {
  if (costs.length < blocked.length)
    [costs, stamps, parents] = [0, 1, 2].map(() => new Int32Array(blocked.length));
  const [seen, done] = [++stamp, ++stamp];
  for (let n = 0; n < RING; n++) if (ring[n]?.length !== 0) ring[n] = [];
  const moves = ACROSS.map((x, way) => x + ALONG[way] * columns);
  // A step's bar is kept at the node that is its top left.
  const barsAt = ACROSS.map((x, way) => Math.min(x, 0) + Math.min(ALONG[way], 0) * columns);
  const [goalX, goalY] = [goal % columns, (goal / columns) | 0];
  const saved = directions === 8 ? 2 * STRAIGHT - SLANT : 0;
  const left = (x: number, y: number): number =>
    STRAIGHT * (Math.abs(x) + Math.abs(y)) - saved * Math.min(Math.abs(x), Math.abs(y));

  let estimate = left((start % columns) - goalX, ((start / columns) | 0) - goalY);
  costs[start] = 0;
  ring[estimate % RING].push(start);
  for (let waiting = 1; waiting > 0; waiting--) {
    while (ring[estimate % RING].length === 0) estimate++;
    const node = ring[estimate % RING].pop()!; // of equals, the last is the furthest on
    if (node === goal) return trace(start, goal);
    if (stamps[node] === done) continue;
    stamps[node] = done;
    const x = (node % columns) - goalX;
    const y = ((node / columns) | 0) - goalY;
    for (let way = 0; way < directions; way++) {
      if (blocked[node + barsAt[way]] & BARS[way]) continue;
      const next = node + moves[way];
      const cost = costs[node] + (way < 4 ? STRAIGHT : SLANT);
      if (stamps[next] >= seen && costs[next] <= cost) continue;
      stamps[next] = seen;
      costs[next] = cost;
      parents[next] = node;
      ring[(cost + left(x + ACROSS[way], y + ALONG[way])) % RING].push(next);
      waiting++;
    }
  }
}

function trace(start: number, goal: number): number[] {
  const nodes = [goal];
  for (let node = goal; node !== start;) nodes.push((node = parents[node]));
  return nodes.reverse();
}
