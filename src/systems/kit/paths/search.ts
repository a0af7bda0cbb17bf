// A*, in whole numbers, so that every engine finds the same path.
import { DOWN, RIGHT, SQUARE } from './Grid';

/** 99/70 is the square root of 2 to within 0.006%. */
const STRAIGHT = 70;
const SLANT = 99;
/** A step raises a node's estimate by at most two slants, so a ring of this many lists is a whole queue. */
const RING = 256;

const ACROSS = Int32Array.of(1, 0, -1, 0, 1, -1, 1, -1);
const ALONG = Int32Array.of(0, 1, 0, -1, 1, 1, -1, -1);
const BARS = Int32Array.of(RIGHT, DOWN, RIGHT, DOWN, SQUARE, SQUARE, SQUARE, SQUARE);

const UNSEEN = 0x7fffffff;

/** Kept between searches: each node's cost and parent, and its links in its list of the ring. */
let memory: Int32Array[] = [];

/** A shortest run of nodes from `start` to `goal`, with both. */
export function search(
  blocked: Uint8Array,
  columns: number,
  start: number,
  goal: number,
  directions: number,
): number[] | undefined {
  // The head of each list is a node past the grid's last.
  const heads = blocked.length;
  if (!(memory[0]?.length >= heads + RING))
    memory = [0, 1, 2, 3].map(() => new Int32Array(heads + RING));
  const [costs, parents, after, before] = memory;
  costs.fill(UNSEEN, 0, heads);
  for (let head = heads; head < heads + RING; head++) after[head] = before[head] = head;

  const moves = ACROSS.map((x, way) => x + ALONG[way] * columns);
  // A step's bar is kept at the node that is its top left.
  const barsAt = ACROSS.map((x, way) => Math.min(x, 0) + Math.min(ALONG[way], 0) * columns);
  const goalY = (goal / columns) | 0;
  const goalX = goal - goalY * columns;
  const saved = directions === 8 ? 2 * STRAIGHT - SLANT : 0;

  costs[start] = 0;
  let list = left((start % columns) - goalX, ((start / columns) | 0) - goalY, saved) % RING;
  for (let node = start, waiting = 0; node !== goal; waiting--) {
    const row = (node / columns) | 0;
    const x = node - row * columns - goalX;
    const y = row - goalY;
    for (let way = 0; way < directions; way++) {
      if (blocked[node + barsAt[way]] & BARS[way]) continue;
      const next = node + moves[way];
      const cost = costs[node] + (way < 4 ? STRAIGHT : SLANT);
      if (costs[next] <= cost) continue;
      if (costs[next] === UNSEEN) waiting++;
      else before[(after[before[next]] = after[next])] = before[next];
      costs[next] = cost;
      parents[next] = node;
      // It goes in first: of equals, the last found is the furthest on.
      const head = heads + ((cost + left(x + ACROSS[way], y + ALONG[way], saved)) & (RING - 1));
      before[(after[next] = after[head])] = next;
      after[(before[next] = head)] = next;
    }
    if (waiting === 0) return;
    while ((node = after[heads + list]) >= heads) list = (list + 1) & (RING - 1);
    before[(after[heads + list] = after[node])] = heads + list;
  }

  const nodes = [goal];
  for (let node = goal; node !== start;) nodes.push((node = parents[node]));
  return nodes.reverse();
}

/** The cost of going this far with nothing in the way. A slant costs `saved` less than two straights. */
function left(x: number, y: number, saved: number): number {
  const across = x < 0 ? -x : x;
  const down = y < 0 ? -y : y;
  return STRAIGHT * (across + down) - saved * (across < down ? across : down);
}
