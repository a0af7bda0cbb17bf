import type { PlannedTiles } from '../../../src/systems/kit/levels/index.ts';
import { checkCellLimit, FLIP_X, FLIP_Y } from '../cells.ts';
import type { Place } from '../files.ts';
import type { Reading } from './reading.ts';
import type { Layer, LayerDefinition } from './schema.ts';
import type { Sheet } from './tilesets.ts';

export interface Stratum {
  data: number[];
  nudged: NonNullable<PlannedTiles['nudged']>;
}

interface Laid {
  x: number;
  y: number;
  cell: number;
  stratum: number;
}

/**
 * LDtk lists tiles anywhere, any number to a cell. Phaser has one to a cell, drawn row by row. So
 * each goes to the lowest of several layers where it is still drawn after all that it should cover.
 */
export function stackTiles(
  { files }: Reading,
  place: Place,
  layer: Layer,
  { tilePivotX, tilePivotY }: LayerDefinition,
  { size, gidAt }: Sheet,
): Stratum[] {
  const { __cWid: width, __cHei: height, __gridSize: grid } = layer;
  const strata: Stratum[] = [];
  const laid = new Map<string, Laid[]>();
  const clamp = (position: number, count: number): number =>
    Math.max(0, Math.min(Math.round(position / grid), count - 1));

  for (const { px, src, f, a: alpha } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
    const gid =
      gidAt(...src) ??
      files.fail(
        { ...place, part: `${place.part}, tile at ${px.join(', ')}` },
        `its picture, at ${src.join(', ')}, is outside the tileset's image`,
        'Erase or replace that tile in LDtk, or restore the image',
      );
    const [column, row] = [clamp(px[0], width), clamp(px[1], height)];
    const cell = row * width + column;
    // A tile of another size than the grid hangs from the layer's pivot, which flips with it.
    const x = px[0] + (f & 1 ? 1 - tilePivotX : tilePivotX) * (grid - size);
    const y = px[1] + (f & 2 ? 1 - tilePivotY : tilePivotY) * (grid - size);

    const squares = squaresUnder(x / size, y / size);
    let stratum = 0;
    for (const under of squares.flatMap((square) => laid.get(square) ?? [])) {
      if (Math.abs(under.x - x) >= size || Math.abs(under.y - y) >= size) continue;
      stratum = Math.max(stratum, under.stratum + (under.cell < cell ? 0 : 1));
    }
    while (strata[stratum]?.data[cell]) stratum++;
    for (const square of squares) {
      if (!laid.has(square)) laid.set(square, []);
      laid.get(square)!.push({ x, y, cell, stratum });
    }

    checkCellLimit(files, `layer "${layer.__identifier}"`, (stratum + 1) * width * height);
    const { data, nudged } = (strata[stratum] ??= {
      data: Array(width * height).fill(0),
      nudged: [],
    });
    data[cell] = gid + (f & 1 ? FLIP_X : 0) + (f & 2 ? FLIP_Y : 0);
    // Left alone, it would stand on its cell's bottom left corner.
    const [dx, dy] = [x - column * grid, y + size - (row + 1) * grid];
    if (dx || dy || alpha !== 1) nudged.push([column, row, dx, dy, alpha]);
  }
  return strata;
}

/** Which squares of a chessboard a square of the same size lies on. */
function squaresUnder(x: number, y: number): string[] {
  const sides = (position: number): number[] => [
    ...new Set([Math.floor(position), Math.ceil(position)]),
  ];
  return sides(x).flatMap((column) => sides(y).map((row) => `${column},${row}`));
}
