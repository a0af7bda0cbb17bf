import Phaser from 'phaser';
import type { Cells } from './parse';

type Tile = Phaser.Tilemaps.Tile;
type Row = (Tile | null | undefined)[];

const EMPTY = -1;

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

/** During an edit, the old index of each tile that it has come to. */
let before: Map<Tile, number> | undefined;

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
  const { width, height, tileWidth, tileHeight } = layer;
  const newTile = (index: number, x: number, y: number): Tile =>
    new Phaser.Tilemaps.Tile(layer, index, x, y, tileWidth, tileHeight, tileWidth, tileHeight);

  const firstTile = (x: number, y: number): Tile => {
    const cell = values[y * width + x];
    if (!cell) return newTile(EMPTY, x, y);
    const { gid, rotation, flipped } = Phaser.Tilemaps.Parsers.Tiled.ParseGID(cell);
    const set = map.tilesets.findLast(({ firstgid }) => firstgid <= gid)!;
    const tile = Object.assign(newTile(gid, x, y), {
      rotation,
      flipX: flipped,
      width: set.tileWidth,
      height: set.tileHeight,
      properties: { ...set.getTileProperties(gid) },
    });
    finish(tile);
    return tile;
  };

  const read = (row: Row, x: number, y: number): Row[0] => {
    if (row[x] === undefined) row[x] = firstTile(x, y);
    const tile = before ? (row[x] ??= newTile(EMPTY, x, y)) : row[x];
    if (tile && !before?.has(tile)) before?.set(tile, tile.index);
    return tile;
  };

  layer.data = Array.from({ length: height }, (_, y) => {
    const get = (row: Row, key: string | symbol): unknown => {
      const x = typeof key === 'string' ? Number(key) : NaN;
      return x >= 0 && x < width ? read(row, x, y) : Reflect.get(row, key);
    };
    return new Proxy<Row>(Array(width).fill(undefined), { get }) as Tile[];
  });
}

/** Reports each tile that one of Phaser's ways of editing has changed. */
export function watchEdits(
  owner: Record<(typeof EDITS)[number], (...args: never[]) => unknown>,
  changed: (tile: Tile) => void,
): void {
  for (const name of EDITS) {
    const edit = owner[name];
    owner[name] = (...args) => {
      const reached: typeof before = (before = new Map());
      try {
        return edit.apply(owner, args);
      } finally {
        before = undefined;
        for (const [tile, index] of reached) if (tile.index !== index) changed(tile);
      }
    };
  }
}
