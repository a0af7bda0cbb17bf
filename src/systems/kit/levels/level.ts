import type Phaser from 'phaser';
import type { Neighbour, Plan, PlannedObject } from './plan';

/**
 * An object that was placed in Tiled or LDtk. Lengths are in world pixels, and `x` and `y` are its
 * centre.
 */
export interface LevelObject<Properties = Record<string, unknown>> extends Omit<
  PlannedObject,
  'properties'
> {
  /**
   * The properties that it has in the editor. Any of them may be missing, so give each a default. A
   * colour is a number, `0xRRGGBB`, and a reference is the `LevelObject` that it points to.
   *
   * In Tiled, the object's own values come first, and then those of its template, its tile and its
   * class. A class's defaults are read from a `.tiled-project` file, or from Tiled 1.8's
   * `objecttypes.xml`. That file may be beside the map, or in any folder from `levels/` up to the
   * game's root. The build warns of a property whose type differs from its class's.
   */
  properties: Partial<Properties>;
}

/**
 * A level that has been built in a scene. `buildLevel` returns it, and a `PlayScene` keeps it as
 * `this.level`.
 */
export interface Level extends Pick<Plan, 'editor' | 'doors'> {
  /** The level's name, as `levelNames` lists it. */
  name: string;
  /**
   * A text that changes whenever the level changes in a way that bears on play. Store it with a
   * ghost or a record, and compare it with `isSameLevel`.
   */
  version: string;
  /**
   * An older form of `version`, which misses changes to tiles' outlines and to layers' properties.
   * Store `version` instead.
   */
  hash: string;
  /** The area that the level covers, in world pixels. An infinite map may begin below 0. */
  bounds: Phaser.Geom.Rectangle;
  /** Phaser's tilemap. Use it to find a layer, or to edit tiles in play. */
  map: Phaser.Tilemaps.Tilemap;
  /**
   * The layers that have solid tiles, and one for solid tile objects. Give the whole array to
   * `physics.add.collider`.
   *
   * A layer joins the array when it gets its first solid tile. A tile object stops blocking when
   * its picture is destroyed, or an entity replaces it. A body that starts inside a wall is pushed
   * out by the shortest way, if that is within Arcade's `tileBias`.
   *
   * Some things go by whole cells, as in plain Phaser, and not by the tiles' shapes:
   * `physics.add.overlap` with a layer, a body with `customSeparateX` or `customSeparateY`, and any
   * tilemap that is not a level's.
   */
  walls: Phaser.Tilemaps.TilemapLayer[];
  /** Every object of the map, whether or not it has become an entity. */
  objects: LevelObject[];
  /**
   * The picture or the text that is drawn for each tile object and text object, unless an entity
   * has replaced it.
   */
  scenery: Map<LevelObject, Phaser.GameObjects.Image | Phaser.GameObjects.Text>;
  /** An open cell near the middle of the level. The player starts there if the map has no start. */
  freeSpot: LevelObject;
  /** The levels that adjoin this one in an LDtk project or a Tiled world. */
  neighbours: Neighbour[];
  /** The properties that the map itself has in the editor. */
  properties: Record<string, unknown>;
}
