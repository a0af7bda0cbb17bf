import type Phaser from 'phaser';
import { watchCollisionEdits, watchEdits } from '../../engine/patches';
import { Shapes, type Level } from '../levels';

type Tile = Phaser.Tilemaps.Tile;

/** Reports each tile whose walls may have changed, or no tile if any may have. */
export function watchWalls({ map, walls }: Level, changed: (tile?: Tile) => void): void {
  const layers = map.layers.map(({ tilemapLayer }) => tilemapLayer);
  for (const owner of [map, ...layers]) {
    watchEdits(owner, changed);
    watchCollisionEdits(owner, changed);
  }
  for (const { tilemap } of walls) Shapes.of.get(tilemap)!.onEdit = changed;
}
