// Every private part of Phaser 3.90 that levels touch. tests/engine/patches/levels.test.ts fails if one moves.
import type Phaser from 'phaser';

type Body = Phaser.Physics.Arcade.Body;
type Tile = Phaser.Tilemaps.Tile;
type Callback = (sprite: Collidable, tile: Tile) => unknown;

export type Collidable = Body | { body: Body };

export interface Area {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The steps by which Arcade runs a collider, which call each other through the world. */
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
  /** The collisions so far, from which `physics.collide` answers. */
  _total: number;
  /** Emptied and loaded with every moving body on each step. */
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

/** Not `setImage`, which counts the margin twice in a texture that has frames. */
export function setTilesetImage(
  set: Phaser.Tilemaps.Tileset,
  image: Phaser.Textures.Texture,
): void {
  Object.assign(set, { image, glTexture: image.source[0].glTexture });
}
