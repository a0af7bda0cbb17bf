import Phaser from 'phaser';
import { EMPTY_TILE, newTile } from '../../engine/patches';
import type { Cells } from './parse';

type Tile = Phaser.Tilemaps.Tile;

/** What each layer held at the start. It still does wherever its rows have a hole. */
export const firstCells = new WeakMap<Phaser.Tilemaps.LayerData, Uint32Array>();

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
    if (!cell) return newTile(layer, EMPTY_TILE, x, y);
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
