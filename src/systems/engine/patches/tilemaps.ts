// Phaser has no event for a change to a tilemap, so these patches wrap the methods that make one.
import Phaser from 'phaser';
import { wrap } from './wrap';

type Tile = Phaser.Tilemaps.Tile;
type Layer = Phaser.Tilemaps.TilemapLayer;
type Editable = Phaser.Tilemaps.Tilemap | Layer;

export const EMPTY_TILE = -1;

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

const REMOVALS = ['removeTile', 'removeTileAt', 'removeTileAtWorldXY'];
const RULES = ['', 'Between', 'ByProperty', 'ByExclusion', 'FromCollisionGroup'];

const editListeners = new WeakMap<Editable, ((tile: Tile) => void)[]>();

export function newTile(
  layer: Phaser.Tilemaps.LayerData,
  index: number,
  x: number,
  y: number,
): Tile {
  const { tileWidth: width, tileHeight: height } = layer;
  return new Phaser.Tilemaps.Tile(layer, index, x, y, width, height, width, height);
}

/** Reports each tile whose index has been changed by a method of this map or layer. */
export function watchEdits(owner: Editable, changed: (tile: Tile) => void): void {
  const known = editListeners.get(owner);
  if (known) return void known.push(changed);
  const listeners = [changed];
  editListeners.set(owner, listeners);
  for (const name of EDITS) {
    wrap(owner, name, (_, edit) => {
      const layers = 'layers' in owner ? [...owner.layers] : [owner.layer];
      const before = new Map<Tile, number>();
      const rows = layers.map(({ data }) => data);
      for (const layer of layers) layer.data = noting(layer, before);
      try {
        return edit();
      } finally {
        layers.forEach((layer, n) => (layer.data = rows[n]));
        for (const [tile, index] of before)
          if (tile.index !== index) for (const listener of listeners) listener(tile);
      }
    });
  }
}

/**
 * Reports each tile that is removed, or whose collision is set. It reports undefined when any tile
 * may have changed.
 */
export function watchCollisionEdits(owner: Editable, changed: (tile?: Tile) => void): void {
  for (const rule of RULES) {
    wrap(owner, `setCollision${rule}`, (_, set) => {
      changed();
      return set();
    });
  }
  for (const name of REMOVALS.filter((name) => name in owner)) {
    wrap(owner, name, (_, remove) => {
      const removed = remove() as Tile | Tile[] | null;
      for (const tile of [removed].flat()) if (tile) changed(tile);
      return removed;
    });
  }
  if ('layers' in owner) return;
  // A tile's own `setCollision` and `resetCollision` end with this.
  wrap(owner, 'calculateFacesAt', (_, calculate, x: number, y: number) => {
    changed(owner.getTileAt(x, y, true) ?? undefined);
    return calculate();
  });
}

/**
 * Wraps a layer's rows, so that each tile's index is noted in `before` when the tile is first read.
 * A cell whose tile was removed gets an empty tile.
 */
function noting(layer: Phaser.Tilemaps.LayerData, before: Map<Tile, number>): Tile[][] {
  const noteRow = (y: number): ProxyHandler<Tile[]> => ({
    get(row, key) {
      if (Reflect.get(row, key) === null)
        row[Number(key)] = newTile(layer, EMPTY_TILE, Number(key), y);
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

/**
 * Gives a tileset its image. Phaser's `setImage` would count the margin twice in a texture that has
 * frames.
 */
export function setTilesetImage(
  set: Phaser.Tilemaps.Tileset,
  image: Phaser.Textures.Texture,
): void {
  Object.assign(set, { image, glTexture: image.source[0].glTexture });
}
