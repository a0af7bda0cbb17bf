// Reaches into the private steps by which Arcade runs a collider.
import Phaser from 'phaser';
import { lightenTree } from './bodyTree';
import { engine } from './engine';

type Body = Phaser.Physics.Arcade.Body;
type Layer = Phaser.Tilemaps.TilemapLayer;
type Tile = Phaser.Tilemaps.Tile;
type Callback = (sprite: Collidable, tile: Tile) => unknown;

export type Collidable = Body | { body: Body };

export interface Area {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/**
 * The private parts of an Arcade world. Its methods call each other through it, so one can be
 * replaced.
 */
export interface Arcade {
  collideObjects(a: unknown, b: unknown, ...rest: unknown[]): boolean;
  collideSpriteVsTilemapLayer(
    sprite: Collidable,
    layer: Phaser.Tilemaps.TilemapLayer,
    onCollide?: Callback,
    mayCollide?: Callback,
    context?: unknown,
    overlapOnly?: boolean,
  ): boolean;
  canCollide(body: Body, layer: Phaser.Tilemaps.TilemapLayer): boolean;
  /**
   * How many collisions there have been so far. `physics.collide` returns whether this is above 0.
   */
  _total: number;
  /** The tree in which Arcade looks for nearby bodies. It empties and refills this on each step. */
  tree: {
    load(bodies: Body[]): unknown;
    remove(body: Body): unknown;
    search(area: Area): Body[];
  };
}

export const arcadeOf = (world: Phaser.Physics.Arcade.World): Arcade => world as unknown as Arcade;

/** Runs a tile's own callback, or else the one for its index. True lets the sprite pass. */
export function runTileCallback(sprite: Collidable, tile: Tile): unknown {
  if (tile.collisionCallback) {
    return tile.collisionCallback.call(tile.collisionCallbackContext, sprite, tile);
  }
  const forIndex = tile.layer.callbacks[tile.index];
  return forIndex?.callback.call(forIndex.callbackContext, sprite, tile);
}

/** Moves a body out of some layers' walls, and returns the tiles that it met. */
type CollideTiles = (
  sprite: Collidable,
  body: Body,
  layers: Layer[],
  mayCollide: (tile: Tile) => unknown,
) => Tile[];

/** Has a world's ordinary colliders use `collide` for each layer that it `handles`. */
export function takeOverTileColliders(
  world: Phaser.Physics.Arcade.World,
  handles: (layer: Layer) => boolean,
  collide: CollideTiles,
): void {
  const arcade = arcadeOf(world);
  const { collideObjects, collideSpriteVsTilemapLayer } = arcade;

  /** The two sides of the collider that is running. */
  let pair: unknown[] = [];
  arcade.collideObjects = (...args) => {
    const outer = pair;
    pair = args.slice(0, 2);
    const collided = collideObjects.apply(arcade, args);
    pair = outer;
    return collided;
  };
  if (!engine.hasLazyTree) lightenTree(arcade.tree, () => pair.length > 0);

  arcade.collideSpriteVsTilemapLayer = (...args) => {
    const [sprite, layer, onCollide, mayCollide, context, overlapOnly] = args;
    const body = 'isBody' in sprite ? sprite : sprite.body;
    const ownWays = !body.moves || body.customSeparateX || body.customSeparateY;
    if (overlapOnly || ownWays || !handles(layer)) {
      return collideSpriteVsTilemapLayer.apply(arcade, args);
    }

    // Arcade takes layers in turn, but a slope in one may lead on to ground in the next.
    const listed = pair.find((side) => Array.isArray(side) && side.includes(layer)) ?? [layer];
    const layers = (listed as Layer[]).filter((it) => handles(it) && arcade.canCollide(body, it));
    if (layer !== layers[0] || !body.enable || body.checkCollision.none) return false;
    const tiles = collide(sprite, body, layers, (tile) =>
      mayCollide ? mayCollide.call(context, sprite, tile) : true,
    );
    for (const tile of tiles) {
      arcade._total++;
      onCollide?.call(context, sprite, tile);
      if (body.onCollide) world.emit(Phaser.Physics.Arcade.Events.TILE_COLLIDE, sprite, tile, body);
      if (!body.enable) break;
    }
    return tiles.length > 0;
  };
}
