import type Phaser from 'phaser';
import { drawLevel } from './build';
import { findFreeCell } from './free-spot';
import type { Level } from './level';
import { cellsOf, indexAt, indexIn, parseLevel, type ParsedLevel } from './parse';
import type { Plan, Point } from './plan';

/**
 * Rows of tiles, from top to bottom, by the name of their layer. Each number is a tile's `index`:
 * its ID in Tiled plus its tileset's first index. 0 and -1 leave a cell empty.
 */
export type TileRows = Record<string, number[][]>;

/**
 * Builds a level as `buildLevel` does, but fills the layers that `rows` names with your own tiles.
 * The level takes the size of the rows, and keeps the saved map's objects and other layers. It
 * throws if a layer or a tile does not exist.
 *
 * If a tileset is a collection of images, only the tiles that the saved map uses are shipped. So
 * paint each tile that you need somewhere in that map.
 */
export function buildLevelFrom(
  scene: Phaser.Scene,
  name: string,
  meter: number,
  rows: TileRows,
): Level {
  const parsed = parseLevel(scene, name);
  const level = drawLevel(scene, { ...parsed, plan: useRows(parsed, rows) }, meter);
  const { map, bounds, freeSpot } = level;
  const solids = map.layers.map(({ collideIndexes }) => new Set(collideIndexes));
  const free = findFreeCell(map, (x, y) =>
    solids.some((it, n) => it.has(indexAt(parsed.cells[n], map.layers[n].width, x, y)))
      ? Infinity
      : 0,
  );
  if (free) {
    freeSpot.x = bounds.x + ((free.x + 0.5) * bounds.width) / map.width;
    freeSpot.y = bounds.y + ((free.y + 0.5) * bounds.height) / map.height;
  }
  return level;
}

/** Changes the map and its cells, and returns the plan to go with them. */
function useRows({ map, cells, plan }: ParsedLevel, tiles: TileRows): Plan {
  let [columns, lines, hash] = [0, 0, 0];
  let corner: Point = plan.bounds;
  for (const [name, rows] of Object.entries(tiles)) {
    const n = map.getLayerIndexByName(name);
    const layer = map.layers[n];
    if (!layer) {
      throw new Error(`There is no layer "${name}". There are: ${map.getTileLayerNames()}.`);
    }
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const values = new Uint32Array(width * rows.length);
    rows.forEach((row, y) =>
      row.forEach((cell, x) => {
        if (cell === 0 || cell === -1) return;
        if (!Number.isInteger(cell) || !map.tiles[indexIn(cell)]) {
          throw new Error(`Layer "${name}", column ${x}, row ${y}: no tileset has a tile ${cell}.`);
        }
        values[y * width + x] = cell;
      }),
    );
    cells[n] = cellsOf(values);
    hash = values.reduce((sum, cell) => (sum * 31 + cell) >>> 0, hash + width);
    layer.widthInPixels = (layer.width = width) * layer.tileWidth;
    layer.heightInPixels = (layer.height = rows.length) * layer.tileHeight;
    columns = Math.max(columns, layer.widthInPixels / map.tileWidth);
    lines = Math.max(lines, layer.heightInPixels / map.tileHeight);
    corner = plan.tileLayers[n];
  }
  const width = (map.widthInPixels = (map.width = columns) * map.tileWidth);
  const height = (map.heightInPixels = (map.height = lines) * map.tileHeight);
  return {
    ...plan,
    hash: `${plan.hash}-${hash}`,
    bounds: { x: corner.x, y: corner.y, width, height },
    tileLayers: plan.tileLayers.map((layer, n) =>
      map.layers[n].name in tiles ? { ...layer, turned: [], nudged: [] } : layer,
    ),
  };
}
