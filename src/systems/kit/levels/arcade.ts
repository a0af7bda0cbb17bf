import Phaser from 'phaser';
import { engine } from '../../engine/patches';
import { collideShapes } from './collide';
import { arcadeOf } from './internals';
import { Shapes } from './shapes';
import { lightenTree } from './tree';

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
    if (overlapOnly || ownWays || !hasShapes(layer)) {
      return collideSpriteVsTilemapLayer.apply(arcade, args);
    }

    // Arcade takes layers in turn, but a slope in one may lead on to ground in the next.
    const listed = pair.find((side) => Array.isArray(side) && side.includes(layer)) ?? [layer];
    const layers = (listed as Layer[]).filter((it) => hasShapes(it) && arcade.canCollide(body, it));
    if (layer !== layers[0] || !body.enable || body.checkCollision.none) return false;
    const tiles = collideShapes(sprite, body, layers, (tile) =>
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
