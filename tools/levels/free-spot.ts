import type { Box, PlannedTiles, Point } from '../../src/systems/levels/plan.ts';
import { forEachCell, GID } from './cells.ts';
import type { Placed } from './layers.ts';
import type { TiledMap, TileLayer } from './map.ts';

const FLOOR = 1;
const WALL = 2;

/** The cell nearest the middle that is not solid, not boxed in, and has a floor, as far as possible. */
export function findFreeCell(
  map: TiledMap,
  area: Box,
  layers: Placed<TileLayer>[],
  planned: PlannedTiles[],
  solidTiles: Set<number>,
): Point {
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
  const far = width + height;
  let best = { x: 0, y: 0, cost: Infinity };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let cost = Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2);
      if (cost >= best.cost) continue;
      if (!marks[y * width + x]) cost += far;
      if (isWall(x - 1, y) && isWall(x + 1, y) && isWall(x, y - 1) && isWall(x, y + 1))
        cost += 2 * far;
      if (isWall(x, y)) cost += 4 * far;
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: area.x + best.x, y: area.y + best.y };
}
