// Where the player comes into a room, and where they walk out of it.
import Phaser from 'phaser';
import { isClear, measure, SLACK, type Level, type Point } from '../levels';
import { hasWayOut } from './wayOut';

type Player = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

/** A room's start data. With none of these, the player is at the room's start. */
export interface Arrival {
  /** An object's name, or its id. */
  place?: string | number;
  /** Where the sprite stands, in world pixels. */
  at?: Point;
  /** The middle of the body, in shares of the room's width and height. */
  edge?: Point;
  /** How fast the player comes in, in pixels a second. */
  velocity?: Point;
  /** The way that the player was going as they left the last room. */
  heading?: Point;
  /**
   * The `version` that the room had when this spot was saved. It is set only for a spot that comes
   * from a save.
   */
  savedOn?: string;
}

/** A room, and where in it the player comes in. */
export type Destination = Arrival & { level: string };

/** Edges of two rooms seldom match to the pixel, so a spot is sought in steps of this many to a body. */
const STEPS = 8;

/** Moves the player to where they arrive. If that is gone, walled up or fenced in, they stay at the start. */
export function arrive(
  level: Level,
  player: Player,
  { place, at, edge, velocity, savedOn }: Arrival,
): void {
  const { body } = player;
  const { bounds } = level;
  body.updateFromGameObject();
  const own = measure(player);
  const offset = { x: own.x - player.x, y: own.y - player.y };
  const inside = (x: number, y: number): Point => ({
    x: Phaser.Math.Clamp(x, bounds.x + own.width / 2, bounds.right - own.width / 2),
    y: Phaser.Math.Clamp(y, bounds.y + own.height / 2, bounds.bottom - own.height / 2),
  });
  const fits = (spot: Point): boolean => isClear(level, spot, spot, own);
  /** The first that fits, going out both ways along each of these axes. */
  const seek = ({ x, y }: Point, reach: number, ...axes: Point[]): Point | undefined => {
    for (let far = 0; far <= reach; far += Math.min(own.width, own.height) / STEPS) {
      const tried = axes.flatMap((axis) =>
        [far, -far].map((by) => inside(x + axis.x * by, y + axis.y * by)),
      );
      const found = tried.find(fits);
      if (found) return found;
    }
  };

  const { RIGHT, DOWN } = Phaser.Math.Vector2;
  const object = level.objects.find(({ name, id }) => place && (name === place || id === place));
  let spot: Point | undefined;
  if (object) {
    spot = seek(object, 2 * Math.max(own.width, own.height), DOWN, RIGHT) ?? object;
  } else if (edge) {
    const wanted = { x: bounds.x + edge.x * bounds.width, y: bounds.y + edge.y * bounds.height };
    const isSide = edge.x <= 0 || edge.x >= 1;
    spot = seek(wanted, isSide ? bounds.height : bounds.width, isSide ? DOWN : RIGHT);
  } else if (at && bounds.contains(at.x + offset.x, at.y + offset.y)) {
    spot = seek({ x: at.x + offset.x, y: at.y + offset.y }, own.width / 2, DOWN, RIGHT);
    const isChanged = savedOn !== undefined && savedOn !== level.version;
    if (spot && isChanged && !hasWayOut(level, spot, own, own)) return;
  }
  if (!spot) return;
  body.reset(spot.x - offset.x, spot.y - offset.y);
  body.updateFromGameObject();
  if (velocity) body.setVelocity(velocity.x, velocity.y);
}

/** The neighbour that the player is walking into, at the spot that matches. */
export function beyondEdge(level: Level, player: Player, rate: number): Destination | undefined {
  const { bounds, neighbours } = level;
  const { body } = player;
  if (neighbours.length === 0 || !body.enable) return;
  // Not `velocity`, which the world's bounds have just taken away.
  const step = body.newVelocity;
  const centre = measure(player);
  for (const [axis, length] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const way = Math.sign(step[axis]);
    const line = bounds[axis] + (way > 0 ? bounds[length] : 0);
    if (!way || way * (centre[axis] - line) + centre[length] / 2 < -SLACK) continue;
    const beyond: Point = { ...centre, [axis]: line + way };
    for (const { name, side, x, y, width, height } of neighbours) {
      const edge = { x: (beyond.x - x) / width, y: (beyond.y - y) / height };
      if (/[<>]/.test(side) || Math.floor(edge.x) || Math.floor(edge.y)) continue;
      // Rooms that overlap are entered part-way in.
      if (side !== 'o') edge[axis] = Number(way < 0);
      return { level: name, edge, velocity: { x: step.x * rate, y: step.y * rate } };
    }
  }
}
