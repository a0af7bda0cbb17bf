import type { Box } from '../../src/systems/levels/plan.ts';

/** A decoded image, four bytes a pixel. */
export interface Pixels {
  width: number;
  height: number;
  data: Buffer;
}

/**
 * How far a tile's edge pixels are repeated, so that no neighbour bleeds into it. Antialiasing
 * reads half a screen pixel past the edge, which is several of a large tile's pixels when zoomed out.
 */
export const borderOf = ({ width, height }: Box): number =>
  Math.min(Math.max(2, Math.ceil(Math.max(width, height) / 16)), 8);

export function extrude(source: Pixels, tiles: Box[], width: number, height: number): Pixels {
  const data = Buffer.alloc(width * height * 4);
  const border = borderOf(tiles[0]);
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  tiles.forEach((tile, index) => {
    const [outerWidth, outerHeight] = [tile.width + 2 * border, tile.height + 2 * border];
    const left = (index * outerWidth) % width;
    const top = Math.floor((index * outerWidth) / width) * outerHeight;
    for (let y = 0; y < outerHeight; y++) {
      const row = (tile.y + clamp(y - border, tile.height)) * source.width + tile.x;
      for (let x = 0; x < outerWidth; x++) {
        const pixel = source.data.readInt32LE((row + clamp(x - border, tile.width)) * 4);
        data.writeInt32LE(pixel, ((top + y) * width + left + x) * 4);
      }
    }
  });
  return { data, width, height };
}

/** Picks these columns and rows. One that lies outside the image is clear. */
export function resample(
  { width, height, data }: Pixels,
  columns: number[],
  rows: number[],
): Pixels {
  const picked = Buffer.alloc(columns.length * rows.length * 4);
  rows.forEach((row, y) => {
    columns.forEach((column, x) => {
      if (column < 0 || column >= width || row < 0 || row >= height) return;
      picked.writeInt32LE(
        data.readInt32LE((row * width + column) * 4),
        (y * columns.length + x) * 4,
      );
    });
  });
  return { width: columns.length, height: rows.length, data: picked };
}
