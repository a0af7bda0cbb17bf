import type Phaser from 'phaser';
import { runTileCallback, type Collidable } from '../../engine/patches';
import { Mover, type Solid, type Surroundings } from './Mover';
import { grown, type Axis } from './outlines';
import { Shapes } from './shapes';

type Body = Phaser.Physics.Arcade.Body;
type Tile = Phaser.Tilemaps.Tile;
type Layer = Phaser.Tilemaps.TilemapLayer;

/** By the way a body goes: its leading side, and the side of a tile that this meets. */
const SIDES = {
  x: [
    ['left', 'collideRight'],
    ['right', 'collideLeft'],
  ],
  y: [
    ['up', 'collideDown'],
    ['down', 'collideUp'],
  ],
} as const;

/** Pixels. A one-way ledge does not hold a body that is already in it, however slightly. */
const DROP = 0.01;

const sides = (axis: Axis, way: number): (typeof SIDES)[Axis][number] => SIDES[axis][+(way > 0)];

/**
 * Lets a sprite fall through the one-way ledge that it stands on. It does nothing on other ground
 * or in the air, so you may call it whenever the player presses down.
 */
export function dropThrough(sprite: { y: number; body: Pick<Body, 'blocked'> | null }): void {
  if (sprite.body?.blocked.down) sprite.y += DROP;
}

/** A body that has no wall within its last step can have met none. */
function isNearWall(layer: Layer, { prev, position, width, height }: Body): boolean {
  const step = Math.max(Math.abs(position.x - prev.x), Math.abs(position.y - prev.y));
  const area = grown({ x: prev.x, y: prev.y, width, height }, step + 1);
  return Shapes.of
    .get(layer.tilemap)!
    .near(layer, area)
    .some((tile) => tile.collides);
}

/** Goes over a body's last step again, among the shapes of some layers. Returns the tiles it met. */
export function collideShapes(
  sprite: Collidable,
  body: Body,
  layers: Layer[],
  mayCollide: (tile: Tile) => unknown,
): Tile[] {
  const { world, position, prev, velocity, bounce, width, height } = body;
  const { x, y } = position;
  if (!layers.some((layer) => isNearWall(layer, body))) return [];
  const holds = new Map<Tile, boolean>();
  const around: Surroundings = {
    solidsIn(area) {
      const solids: Solid[] = [];
      for (const layer of layers) {
        const shapes = Shapes.of.get(layer.tilemap);
        for (const tile of shapes?.near(layer, area) ?? []) {
          if (!tile.collides || holds.get(tile) === false) continue;
          const stops: Solid['stops'] = (axis, way) => {
            const [own, tiles] = sides(axis, way);
            const open = own !== 'down' && shapes!.has(tile, 'oneway');
            return body.checkCollision[own] && tile[tiles] && !open;
          };
          for (const outline of shapes!.outlines(tile)) solids.push({ tile, outline, stops });
        }
      }
      return solids;
    },
    tileSize: layers[0].layer.tileHeight * layers[0].scaleY,
    maxPush: world.TILE_BIAS,
    down: body.allowGravity ? Math.sign(world.gravity.y + body.gravity.y) : 0,
    bounce,
  };

  // The callbacks hear only of tiles that are really met. If one waves a tile aside, go again.
  let mover: Mover;
  let refused: Tile | undefined;
  do {
    mover = new Mover({ x: prev.x, y: prev.y, width, height }, { x, y }, around);
    refused = [...mover.touched].find((tile) => {
      if (!holds.has(tile)) holds.set(tile, !!mayCollide(tile) && !runTileCallback(sprite, tile));
      return !holds.get(tile);
    });
    if (!body.enable || position.x !== x || position.y !== y) return []; // a callback took it away
  } while (refused);

  position.set(mover.box.x, mover.box.y);
  body.updateCenter();
  for (const { axis, way } of mover.blocks) {
    body.blocked[sides(axis, way)[0]] = true;
    body.blocked.none = false;
    if (velocity[axis] * way > 0) velocity[axis] = bounce[axis] && -velocity[axis] * bounce[axis];
  }
  return [...mover.touched];
}
