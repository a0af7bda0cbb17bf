import type { Box, PlannedTiles } from '../../src/systems/kit/levels/index.ts';
import { forEachCell, GID } from './cells.ts';
import type { Placed } from './layers.ts';
import type { TiledMap, TileLayer } from './map.ts';

const FLOOR = 1;
const WALL = 2;

/** How bad a cell of the area is to start in: solid is worst, then boxed in, then floorless. */
export function cellFaults(
  map: TiledMap,
  area: Box,
  layers: Placed<TileLayer>[],
  planned: PlannedTiles[],
  solidTiles: Set<number>,
): (x: number, y: number) => number {
  const { width, height } = area;
  const marks = new Uint8Array(width * height);
  layers.forEach(({ layer, offset }, index) => {
    const [dx, dy] = [offset.x / map.tilewidth - area.x, offset.y / map.tileheight - area.y];
    const size = (planned[index].cell ?? map.tilewidth) / map.tilewidth;
    forEachCell(layer, (cell, column, row) => {
      const mark = (planned[index].solid ?? solidTiles.has(cell & GID)) ? WALL : FLOOR;
      // A tile on a layer with an offset or another grid may cover several cells.
      const [left, top] = [column * size + dx, row * size + dy];
      for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, top + size); y++) {
        for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, left + size); x++) {
          marks[y * width + x] |= mark;
        }
      }
    });
  });

  const isWall = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height || marks[y * width + x] >= WALL;
  return (x, y) => {
    const isBoxedIn = isWall(x - 1, y) && isWall(x + 1, y) && isWall(x, y - 1) && isWall(x, y + 1);
    return (isWall(x, y) ? 4 : 0) + (isBoxedIn ? 2 : 0) + (marks[y * width + x] ? 0 : 1);
  };
}
