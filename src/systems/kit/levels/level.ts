import type Phaser from 'phaser';
import type { Neighbour, Plan, PlannedObject } from './plan';

/** An object placed in Tiled. Lengths are world pixels, and `x` and `y` are its centre. */
export interface LevelObject<Properties = Record<string, unknown>> extends Omit<
  PlannedObject,
  'properties'
> {
  /** Tiled saves only what was filled in, so any property may be missing. */
  properties: Partial<Properties>;
}

export interface Level extends Pick<Plan, 'editor' | 'doors'> {
  name: string;
  /** Changes with all that bears on play. Store this, and compare it with `isSameLevel`. */
  version: string;
  /** What 0.2.0 stored in its place. It misses tiles' outlines and layers' properties. */
  hash: string;
  bounds: Phaser.Geom.Rectangle;
  map: Phaser.Tilemaps.Tilemap;
  /** The layers with solid tiles, and one for solid tile objects, for `physics.add.collider`. */
  walls: Phaser.Tilemaps.TilemapLayer[];
  objects: LevelObject[];
  /** What is drawn for each tile object and text object that no entity has replaced. */
  scenery: Map<LevelObject, Phaser.GameObjects.Image | Phaser.GameObjects.Text>;
  /** Stands in for a missing player start. */
  freeSpot: LevelObject;
  /** The levels that adjoin this one in an LDtk project or a Tiled world, in world pixels. */
  neighbours: Neighbour[];
  properties: Record<string, unknown>;
}
