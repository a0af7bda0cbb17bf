import {
  canSee,
  corners,
  isClear,
  measure,
  sweeps,
  type Level,
  type Outline,
  type Point,
  type Size,
  type Spot,
} from '../levels';
import { Grid, HERE } from './Grid';
import { search } from './search';

/** The options of `findPath` and `chase`. */
export interface PathOptions {
  /**
   * With 4, a path goes only along the axes. With 8, which is the default, it also goes diagonally.
   */
  directions?: 4 | 8;
  /**
   * The size of what walks, in world pixels. A number is the side of a square. The default is the
   * size of the sprite's body, or next to nothing for a point.
   */
  size?: number | Size;
  /**
   * Sprites to walk round, as if they were walls. Without this, only the level's walls are in the
   * way.
   */
  around?: Spot[];
  /**
   * The distance between the places that are tried, in world pixels. The default is one tile.
   * `METER / 2` finds gaps that lie off the grid, and takes longer.
   */
  step?: number;
}

/** What one walker has to go by. */
export class Terrain {
  readonly grid: Grid;
  private readonly size: Size;
  private readonly others: Outline[];

  constructor(
    private readonly level: Level,
    from: Spot,
    to: Spot,
    private readonly options: PathOptions,
  ) {
    const {
      size = measure(from),
      around = [],
      step = level.bounds.width / level.map.width,
    } = options;
    this.size = typeof size === 'number' ? { width: size, height: size } : size;
    this.grid = Grid.of(level, this.size, step);
    this.others = around
      .filter((it) => it !== from && it !== to && it.body)
      .map(measure)
      .map((box) => corners({ ...box, x: box.x - box.width / 2, y: box.y - box.height / 2 }));
  }

  /** Whether the body can go straight there. */
  isClear(from: Point, to: Point): boolean {
    const { level, size, others } = this;
    return isClear(level, from, to, size) && !others.some((it) => sweeps(it, from, to, size));
  }

  path(from: Point, to: Point): Point[] | undefined {
    const { level, grid, others } = this;
    const { directions = 8 } = this.options;
    if (directions !== 4 && directions !== 8)
      throw new RangeError(`A path has 4 or 8 directions, not ${directions}.`);
    if (!level.bounds.contains(to.x, to.y)) return;
    const blocked = others.length > 0 ? grid.blocked.slice() : grid.blocked;
    for (const outline of others) grid.block(outline, blocked);

    // The body may be in a wall's edge, and may not fit where the goal is. Sight will do for either.
    const wayIn = (point: Point, near: number[]): number | undefined =>
      near.find((node) => this.isClear(point, grid.pointOf(node))) ??
      near.find((node) => canSee(level, point, grid.pointOf(node)));
    const open = (point: Point): number[] =>
      grid.around(point).filter((it) => !(blocked[it] & HERE));
    const start = wayIn(from, open(from));
    if (start === undefined) return;
    const goal = wayIn(to, open(to));
    if (goal === undefined || grid.regions[goal] !== grid.regions[start]) return;

    const points = search(blocked, grid.columns, start, goal, directions)?.map((it) =>
      grid.pointOf(it),
    );
    if (!points) return;
    // No walking back to the middle of the first cell, nor past the goal to that of the last.
    const isShort = (a: Point, b?: Point): boolean =>
      !!b && (directions === 8 || a.x === b.x || a.y === b.y) && this.isClear(a, b);
    if (isShort(to, points.at(-2))) points.pop();
    if (this.isClear(points.at(-1)!, to)) points.push({ x: to.x, y: to.y });
    if (isShort(from, points[1])) points.shift();
    return points;
  }
}

/**
 * Returns the points of a shortest path round the level's walls, or `undefined` if there is no way.
 * The points are for the middle of a body. They leave out the start, and end at `to`, or as near to
 * it as the body fits. Paths are for a view from above, and know nothing of jumps.
 *
 * A path is the same on every machine, so it is safe in a replay. Edit tiles with Phaser's methods,
 * such as `putTileAt`, because a path does not notice when you assign a tile's `index`. Finding
 * that there is no way is quick, except with `around`, when it may take a whole search.
 */
export function findPath(
  level: Level,
  from: Spot,
  to: Spot,
  options: PathOptions = {},
): Point[] | undefined {
  return new Terrain(level, from, to, options).path(measure(from), measure(to));
}
