import type { Files } from './files.ts';
import type { TileLayer } from './map.ts';

/** Over all of a map's tile layers. */
export const MAX_CELLS = 16_000_000;

// A cell is a tile's id, its "gid", under four flags.
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const DIAGONAL = 0x20000000;
export const HEX_120 = 0x10000000;
export const GID = 0x0fffffff;

export function checkCellLimit(files: Files, part: string, cells: number): void {
  if (cells <= MAX_CELLS) return;
  files.fail(
    files.at(part),
    `the map comes to ${cells.toLocaleString('en')} cells, over the limit of ${MAX_CELLS.toLocaleString('en')} in all layers`,
    'Split it into several levels, or erase tiles that lie far from the rest',
  );
}

/** Visits the cells of a decoded layer that hold a tile. A number returned replaces the cell. */
export function forEachCell(
  layer: TileLayer,
  visit: (cell: number, column: number, row: number) => number | void,
): void {
  for (const { x, y, width, data } of layer.chunks ?? [{ ...layer, x: 0, y: 0 }]) {
    const cells = data as number[];
    for (let i = 0; i < cells.length; i++) {
      if (!cells[i]) continue;
      cells[i] = visit(cells[i], x + (i % width), y + Math.floor(i / width)) ?? cells[i];
    }
  }
}
