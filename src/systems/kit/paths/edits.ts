import type Phaser from 'phaser';
import { wrap } from '../../engine/patches';
import { Shapes, watchEdits, type Level } from '../levels';

type Tile = Phaser.Tilemaps.Tile;

const REMOVALS = ['removeTile', 'removeTileAt', 'removeTileAtWorldXY'];
const RULES = ['', 'Between', 'ByProperty', 'ByExclusion', 'FromCollisionGroup'];

/** Reports each tile whose walls may have changed, or no tile if any may have. */
export function watchWalls({ map, walls }: Level, changed: (tile?: Tile) => void): void {
  const layers = map.layers.map(({ tilemapLayer }) => tilemapLayer);
  for (const owner of [map, ...layers]) {
    watchEdits(owner, 'layers' in owner ? owner.layers : [owner.layer], changed);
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
  }
  // A tile's own `setCollision` and `resetCollision` end with this.
  for (const layer of layers) {
    wrap(layer, 'calculateFacesAt', (_, calculate, x: number, y: number) => {
      changed(layer.getTileAt(x, y, true) ?? undefined);
      return calculate();
    });
  }
  for (const { tilemap } of walls) Shapes.of.get(tilemap)!.onEdit = changed;
}
