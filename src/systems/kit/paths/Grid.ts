import Phaser from 'phaser';
import {
  firstCells,
  indexIn,
  Shapes,
  SLACK,
  sweeps,
  type Box,
  type Level,
  type Outline,
  type Point,
  type Size,
} from '../levels';
import { watchWalls } from './edits';

/** What is blocked at a node: standing there, the step right or down, and any slant across the square between those. */
export const [HERE, RIGHT, DOWN, SQUARE] = [1, 2, 4, 8];
const ALL = HERE | RIGHT | DOWN | SQUARE;

/** Past this many edits at once, going over the whole level is quicker. */
const MOST_EDITS = 1000;
const MOST_NODES = 16e6;

const grids = new WeakMap<Level, Map<string, Grid>>();

/** Where a body of one size can stand and step. A border of blocked nodes saves testing the bounds. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly blocked: Uint8Array;
  /** Nodes that can reach each other have the same number. One that is blocked has 0. */
  readonly regions: Int32Array;
  /** Counts the changes to the walls. */
  edition = 0;
  /** Where node 0 is. */
  private readonly origin: Point;
  private stale: Box[];

  private constructor(
    private readonly level: Level,
    readonly size: Size,
    readonly step: number,
  ) {
    const { bounds } = level;
    // A body two tiles wide stands on the line between them.
    const [across, down] = [size.width, size.height].map((it) => Math.ceil((it - SLACK) / step));
    this.origin = { x: bounds.x + (across / 2 - 1) * step, y: bounds.y + (down / 2 - 1) * step };
    this.columns = Math.max(Math.floor((bounds.width + SLACK) / step) - across + 1, 0) + 2;
    this.rows = Math.max(Math.floor((bounds.height + SLACK) / step) - down + 1, 0) + 2;
    if (!(step > 0 && across > 0 && down > 0 && this.columns * this.rows <= MOST_NODES))
      throw new RangeError(
        `A path needs a size and a step above 0, and at most 16 million places.`,
      );
    this.blocked = new Uint8Array(this.columns * this.rows);
    this.regions = new Int32Array(this.blocked.length);
    this.stale = [bounds];
  }

  /** It is made at the first asking, and brought up to date at each. */
  static of(level: Level, { width, height }: Size, step: number): Grid {
    if (!grids.has(level)) {
      grids.set(level, new Map());
      watchWalls(level, (tile) => {
        for (const grid of grids.get(level)!.values()) grid.note(tile);
      });
    }
    const known = grids.get(level)!;
    // Rounded up, so that a body whose size pulses does not need a grid for each tick.
    const [across, down] = [width, height].map((it) => Math.ceil(((it - SLACK) * 32) / step));
    const key = `${across} ${down} ${step}`;
    if (!known.has(key))
      known.set(
        key,
        new Grid(level, { width: (across * step) / 32, height: (down * step) / 32 }, step),
      );
    return known.get(key)!.refresh();
  }

  pointOf(node: number): Point {
    const { origin, columns, step } = this;
    return {
      x: origin.x + (node % columns) * step,
      y: origin.y + Math.floor(node / columns) * step,
    };
  }

  /** The nodes within a step and a half of a point on each axis, the nearest first. */
  around({ x, y }: Point): number[] {
    const reach = 1.5 * this.step;
    const found: [node: number, far: number][] = [];
    this.eachIn(x - reach, y - reach, x + reach, y + reach, (node, nodeX, nodeY) =>
      found.push([node, (nodeX - x) * (nodeX - x) + (nodeY - y) * (nodeY - y)]),
    );
    return found.sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([node]) => node);
  }

  /** Marks all that an outline stands in the way of. */
  block(outline: Outline, blocked = this.blocked): void {
    this.blockWithin(Phaser.Geom.Rectangle.FromPoints(outline), blocked, outline);
  }

  /** With no outline, the whole box is solid. */
  private blockWithin(box: Box, blocked: Uint8Array, outline?: Outline): void {
    const { size, step } = this;
    const [halfX, halfY] = [size.width / 2 - SLACK, size.height / 2 - SLACK];
    const [left, right] = [box.x - halfX, box.x + box.width + halfX];
    const [top, bottom] = [box.y - halfY, box.y + box.height + halfY];
    this.eachIn(left - step, top - step, right, bottom, (node, x, y) => {
      for (let way = 0; way < 4; way++) {
        const across = (way & 1) * step;
        const down = (way >> 1) * step;
        if (x + across <= left || y + down <= top || blocked[node] & (1 << way)) continue;
        const middle = { x: x + across / 2, y: y + down / 2 };
        const swept = { width: size.width + across, height: size.height + down };
        if (!outline || sweeps(outline, middle, middle, swept)) blocked[node] |= 1 << way;
      }
    });
  }

  /** A plain cell that play has not touched is read as it was saved, so that its tile need not be made. */
  private blockLayer(layer: Phaser.Tilemaps.TilemapLayer, area: Box): void {
    const shapes = Shapes.of.get(layer.tilemap)!;
    const { data, tileWidth, tileHeight, collideIndexes, width: columns } = layer.layer;
    const [cells, solid] = [firstCells.get(layer.layer), new Set(collideIndexes)];
    const [width, height] = [tileWidth * layer.scaleX, tileHeight * layer.scaleY];
    const others = shapes.near(layer, area, (column, row) => {
      if (!cells || Object.hasOwn(data[row], column)) return false;
      const index = indexIn(cells[row * columns + column]);
      if (!solid.has(index)) return true;
      if (shapes.tiles[index]?.shapes.length) return false;
      const box = { x: layer.x + column * width, y: layer.y + row * height, width, height };
      this.blockWithin(box, this.blocked);
      return true;
    });
    for (const tile of others) {
      for (const outline of tile.collides ? shapes.outlines(tile) : []) this.block(outline);
    }
  }

  private note(tile?: Phaser.Tilemaps.Tile): void {
    const shapes = tile && Shapes.of.get(tile.layer.tilemapLayer.tilemap)!;
    if (!shapes || this.stale.length > MOST_EDITS) this.stale = [this.level.bounds];
    else this.stale.push(shapes.reachOf(tile));
  }

  private refresh(): this {
    const { stale, size, step, blocked, columns, rows } = this;
    if (stale.length === 0) return this;
    const [reachX, reachY] = [size.width / 2 + step, size.height / 2 + step];
    for (const { x, y, width, height } of stale.splice(0)) {
      this.eachIn(x - reachX, y - reachY, x + width + reachX, y + height + reachY, (node) => {
        blocked[node] = 0;
      });
      const wider = new Phaser.Geom.Rectangle(x, y, width, height);
      Phaser.Geom.Rectangle.Inflate(wider, 2 * reachX, 2 * reachY);
      for (const layer of this.level.walls) this.blockLayer(layer, wider);
    }
    for (let row = 0; row < rows; row++) {
      blocked[row * columns] = blocked[(row + 1) * columns - 1] = ALL;
      blocked[(row + 1) * columns - 2] |= RIGHT | SQUARE;
    }
    for (let column = 0; column < columns; column++) {
      blocked[column] = blocked[(rows - 1) * columns + column] = ALL;
      blocked[(rows - 2) * columns + column] |= DOWN | SQUARE;
    }
    this.findRegions();
    this.edition++;
    return this;
  }

  /** No corner is cut, so slants join nothing that straight steps do not. */
  private findRegions(): void {
    const { blocked, regions, columns } = this;
    regions.fill(0);
    const waiting: number[] = [];
    const spread = (node: number, region: number): void => {
      if (regions[node]) return;
      regions[node] = region;
      waiting.push(node);
    };
    for (let first = 0; first < blocked.length; first++) {
      if (!(blocked[first] & HERE)) spread(first, first);
      for (let node; (node = waiting.pop());) {
        if (!(blocked[node] & RIGHT)) spread(node + 1, first);
        if (!(blocked[node] & DOWN)) spread(node + columns, first);
        if (!(blocked[node - 1] & RIGHT)) spread(node - 1, first);
        if (!(blocked[node - columns] & DOWN)) spread(node - columns, first);
      }
    }
  }

  /** Visits the nodes that lie strictly between these sides. */
  private eachIn(
    left: number,
    top: number,
    right: number,
    bottom: number,
    visit: (node: number, x: number, y: number) => void,
  ): void {
    const { origin, step, columns, rows } = this;
    const firstColumn = Math.max(Math.floor((left - origin.x) / step) + 1, 0);
    const firstRow = Math.max(Math.floor((top - origin.y) / step) + 1, 0);
    const endColumn = Math.min((right - origin.x) / step, columns);
    const endRow = Math.min((bottom - origin.y) / step, rows);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * columns + column, origin.x + column * step, origin.y + row * step);
      }
    }
  }
}
