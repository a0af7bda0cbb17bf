import Phaser from 'phaser';
import { wrap } from '../../engine/patches';
import type { Cells } from './parse';

type Tile = Phaser.Tilemaps.Tile;

const EMPTY = -1;

/** What each layer held at the start. It still does wherever its rows have a hole. */
export const firstCells = new WeakMap<Phaser.Tilemaps.LayerData, Uint32Array>();

const EDITS = [
  'copy',
  'fill',
  'putTileAt',
  'putTileAtWorldXY',
  'putTilesAt',
  'randomize',
  'replaceByIndex',
  'setTileLocationCallback',
  'shuffle',
  'swapByIndex',
  'weightedRandomize',
] as const;

function newTile(layer: Phaser.Tilemaps.LayerData, index: number, x: number, y: number): Tile {
  const { tileWidth: width, tileHeight: height } = layer;
  return new Phaser.Tilemaps.Tile(layer, index, x, y, width, height, width, height);
}

/**
 * Gives a layer rows that make each tile when it is first read, so that a large level starts at
 * once. As on a stock map, an empty cell has a tile of index -1.
 */
export function fillRows(
  map: Phaser.Tilemaps.Tilemap,
  layer: Phaser.Tilemaps.LayerData,
  { values }: Cells,
  finish: (tile: Tile) => void,
): void {
  const { width, height } = layer;
  firstCells.set(layer, values);

  const firstTile = (x: number, y: number): Tile => {
    const cell = values[y * width + x];
    if (!cell) return newTile(layer, EMPTY, x, y);
    const { gid, rotation, flipped } = Phaser.Tilemaps.Parsers.Tiled.ParseGID(cell);
    const set = map.tilesets.findLast(({ firstgid }) => firstgid <= gid)!;
    const tile = Object.assign(newTile(layer, gid, x, y), {
      rotation,
      flipX: flipped,
      width: set.tileWidth,
      height: set.tileHeight,
      properties: { ...set.getTileProperties(gid) },
    });
    finish(tile);
    return tile;
  };

  // Only a hole in a row comes to its prototype, so a tile that has been made is read at full speed.
  layer.data = Array.from({ length: height }, (_, y) => {
    const isCell = (key: string | symbol): key is string =>
      typeof key === 'string' && +key >= 0 && +key < width;
    const maker = new Proxy(Array.prototype, {
      get: (list, key, row) =>
        isCell(key) ? (row[key] = firstTile(+key, y)) : Reflect.get(list, key),
      has: (list, key) => isCell(key) || key in list,
    });
    return Object.setPrototypeOf(Array(width), maker);
  });
}

/** Reports each tile that one of Phaser's ways of editing has changed. */
export function watchEdits(
  owner: Record<(typeof EDITS)[number], unknown>,
  layers: Phaser.Tilemaps.LayerData[],
  changed: (tile: Tile) => void,
): void {
  for (const name of EDITS) {
    wrap(owner, name, (_, edit) => {
      const before = new Map<Tile, number>();
      const rows = layers.map(({ data }) => data);
      for (const layer of layers) layer.data = noting(layer, before);
      try {
        return edit();
      } finally {
        layers.forEach((layer, n) => (layer.data = rows[n]));
        for (const [tile, index] of before) if (tile.index !== index) changed(tile);
      }
    });
  }
}

/** A layer's rows, which note the index of each tile as it is first read. A removed one is put back, empty. */
function noting(layer: Phaser.Tilemaps.LayerData, before: Map<Tile, number>): Tile[][] {
  const noteRow = (y: number): ProxyHandler<Tile[]> => ({
    get(row, key) {
      if (Reflect.get(row, key) === null) row[Number(key)] = newTile(layer, EMPTY, Number(key), y);
      const tile = Reflect.get(row, key);
      if (tile instanceof Phaser.Tilemaps.Tile && !before.has(tile)) before.set(tile, tile.index);
      return tile;
    },
  });
  return new Proxy(layer.data, {
    get(rows, y) {
      const row = Reflect.get(rows, y);
      return Array.isArray(row) ? new Proxy(row, noteRow(Number(y))) : row;
    },
  });
}
