import type { Box, Grid, Point } from '../../src/systems/kit/levels/index.ts';
import type { TiledMap } from './map.ts';

/** Where Tiled puts the cells and objects of a map, in pixels. */
export class MapGrid {
  readonly steps: Omit<Grid, 'reach'>;
  private readonly left: number = 0;

  constructor(private readonly map: TiledMap) {
    const { orientation, tilewidth: width, tileheight: height, renderorder } = map;
    const across = { x: width, y: 0 };
    const down = { x: 0, y: height };
    const stagger = { x: 0, y: 0 };
    const order = { x: 1, y: 1 };
    if (orientation === 'oblique') {
      [across.y, down.x] = [map.skewy ?? 0, map.skewx ?? 0];
      this.left = down.x; // a tile stands on its cell's bottom left corner, a row further down
    }
    if (orientation === 'orthogonal' || orientation === 'oblique') {
      if (renderorder.startsWith('left')) order.x = -1;
      if (renderorder.endsWith('up')) order.y = -1;
    } else if (orientation === 'isometric') {
      [across.x, across.y, down.x, down.y] = [width / 2, height / 2, -width / 2, height / 2];
      this.left = ((map.height - 1) * width) / 2;
    } else {
      // Tiled rounds these cells down to an even size.
      const side = orientation === 'hexagonal' ? (map.hexsidelength ?? 0) : 0;
      [across.x, down.y] = [width & ~1, height & ~1];
      if (map.staggeraxis === 'x') [across.x, stagger.y] = [(across.x + side) >> 1, down.y / 2];
      else [down.y, stagger.x] = [(down.y + side) >> 1, across.x / 2];
    }
    this.steps = { across, down, stagger, order };
  }

  /** Counting from this cell, 1 if odd rows or columns are shifted and 0 if even ones are. */
  shifted(column: number, row: number): number {
    const index = this.map.staggeraxis === 'x' ? column : row;
    return (index + (this.map.staggerindex === 'even' ? 0 : 1)) & 1;
  }

  /** The top left corner of a cell's box, before any stagger. */
  corner(column: number, row: number): Point {
    const { across, down } = this.steps;
    return { x: this.left + column * across.x + row * down.x, y: column * across.y + row * down.y };
  }

  centre(column: number, row: number): Point {
    const { x, y } = this.corner(column, row);
    const shift = 1 - this.shifted(column, row);
    return {
      x: x + shift * this.steps.stagger.x + this.map.tilewidth / 2,
      y: y + shift * this.steps.stagger.y + this.map.tileheight / 2,
    };
  }

  /** The box around a block of cells. */
  bounds({ x, y, width, height }: Box): Box {
    const [right, bottom] = [x + width - 1, y + height - 1];
    const box = boxAround([
      this.corner(x, y),
      this.corner(right, y),
      this.corner(x, bottom),
      this.corner(right, bottom),
    ]);
    box.width += this.map.tilewidth + this.steps.stagger.x;
    box.height += this.map.tileheight + this.steps.stagger.y;
    return box;
  }

  /** An isometric map measures objects along its own axes, both in tile heights. An oblique one shears them. */
  project({ x, y }: Point): Point {
    const { orientation, tilewidth, tileheight } = this.map;
    const { across, down } = this.steps;
    if (orientation === 'oblique')
      return { x: x + (y * down.x) / tileheight, y: y + (x * across.y) / tilewidth };
    if (orientation !== 'isometric') return { x, y };
    const corner = this.corner(x / tileheight, y / tileheight);
    return { x: corner.x + tilewidth / 2, y: corner.y };
  }
}

export function boxAround(points: Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
