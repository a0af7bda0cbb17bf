import Phaser from 'phaser';
import { levelName } from '../../services/assets';
import { levelKey, loadedLevel } from './load';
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

export interface ParsedLevel extends LevelFile {
  name: string;
  /** Its layers have no tiles yet. */
  map: Phaser.Tilemaps.Tilemap;
  cells: Cells[];
}

const unpacked = new WeakMap<SavedLayer, Cells>();

export const indexIn = (cell: number): number => cell & 0x1fffffff;

export const indexAt = ({ values }: Cells, width: number, x: number, y: number): number =>
  x >= 0 && x < width ? indexIn(values[y * width + x]) : 0;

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
export function parseLevel(scene: Phaser.Scene, key: string): ParsedLevel {
  const name = levelName(key);
  const file = loadedLevel(scene, name);
  const cells: Cells[] = [];
  const withoutCells = (layer: SavedLayer): SavedLayer => {
    if (layer.type === 'tilelayer') {
      if (!unpacked.has(layer)) unpacked.set(layer, unpack(layer));
      cells.push(unpacked.get(layer)!);
    }
    return { ...layer, data: [], chunks: [], layers: layer.layers?.map(withoutCells) };
  };
  const hollow = { ...withoutCells(file as LevelFile & SavedLayer), plan: null };
  const data = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled(levelKey(name), hollow, true)!;
  const map = new Phaser.Tilemaps.Tilemap(scene, data);
  map.layers.forEach((layer, index) => {
    const { cell } = file.plan.tileLayers[index];
    if (!cell) return;
    layer.tileWidth = layer.tileHeight = layer.baseTileWidth = layer.baseTileHeight = cell;
    layer.widthInPixels = layer.width * cell;
    layer.heightInPixels = layer.height * cell;
  });
  return { ...file, name, map, cells };
}
