import type Phaser from 'phaser';
import { takeOverTileColliders } from '../../engine/patches';
import { collideShapes } from './collide';
import { Shapes } from './shapes';

type Layer = Phaser.Tilemaps.TilemapLayer;

const joined = new WeakSet<Phaser.Physics.Arcade.World>();

/** A layer that is marked as not solid is left to Phaser, for a game that has its own ways. */
function hasShapes(layer: Layer): boolean {
  const shapes = Shapes.of.get(layer.tilemap);
  return !!shapes && shapes.layers.get(layer.layer)?.solid !== false;
}

/** Makes a world's ordinary colliders respect the walls of levels. Other tilemaps are left alone. */
export function joinArcade(world: Phaser.Physics.Arcade.World): void {
  if (joined.has(world)) return;
  joined.add(world);
  takeOverTileColliders(world, hasShapes, collideShapes);
}
