import Phaser from 'phaser';
import type { Box, LevelFile } from './plan';

/** A layer as Tiled saves it. An infinite map has chunks in place of data. */
interface SavedLayer extends Box {
  type: string;
  startx: number;
  starty: number;
  data?: number[];
  chunks?: (Box & { data: number[] })[];
  layers?: SavedLayer[];
}

/** What a tile layer holds at the start, row by row: a tile's index under its flips, or 0. */
export interface Cells {
  values: Uint32Array;
  /** The indexes among them. */
  used: number[];
}

const unpacked = new WeakMap<SavedLayer, Cells>();

export const indexIn = (cell: number): number => cell & 0x1fffffff;

export function cellsOf(values: Uint32Array): Cells {
  return { values, used: [...new Set(values)].map(indexIn).filter(Boolean) };
}

function unpack(layer: SavedLayer): Cells {
  const values = new Uint32Array(layer.width * layer.height);
  values.set(layer.data ?? []);
  for (const { x, y, width, data } of layer.chunks ?? []) {
    const corner = (y - layer.starty) * layer.width + x - layer.startx;
    data.forEach((cell, i) => {
      values[corner + Math.floor(i / width) * layer.width + (i % width)] = cell;
    });
  }
  return cellsOf(values);
}

/** Has Phaser parse all but the cells, of which it would copy each and make an object. */
export function parseMap(
  key: string,
  file: LevelFile,
): { data: Phaser.Tilemaps.MapData; cells: Cells[] } {
  const cells: Cells[] = [];
  const withoutCells = (layer: SavedLayer): SavedLayer => {
    if (layer.type === 'tilelayer') {
      if (!unpacked.has(layer)) unpacked.set(layer, unpack(layer));
      cells.push(unpacked.get(layer)!);
    }
    return { ...layer, data: [], chunks: [], layers: layer.layers?.map(withoutCells) };
  };
  const hollow = { ...withoutCells(file as LevelFile & SavedLayer), plan: null };
  return { data: Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled(key, hollow, true)!, cells };
}
