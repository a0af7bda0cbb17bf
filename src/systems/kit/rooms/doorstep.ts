// A player who arrives in a door is put in front of it, where they can be seen, and can walk back in.
import Phaser from 'phaser';
import { listen, type FixedStepScene } from '../../engine/loop';
import { engine } from '../../engine/patches';
import { gameOptions } from '../../services/settings';
import { isClear, measure, type Level, type Point, type Size } from '../levels';
import { findPath } from '../paths';
import { Trigger } from './Trigger';

type Player = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;
type Vector = Phaser.Math.Vector2;
/** A body, by its middle. */
type Box = Point & Size;

/** A side of a door that a body can stand on. */
interface Doorstep {
  /** The direction from the door to there. */
  way: Vector;
  box: Box;
}

const { Vector2 } = Phaser.Math;

/** The search goes in steps of this many to a metre. */
const STEPS = 20;
/** Metres. The player stands this far from the door, if the walls allow. */
const GAP = 0.25;
/** Metres. To come out from behind a picture, the player may be put this far from the door. */
const FARTHEST = 2;
/** Long enough to see the new room, and let go of a key. */
const HELD_KEY_MS = 700;

/**
 * Moves a player who is in one of these doors to its open side. Of several sides, it takes one that
 * leads to the room's `start`, and then the one that `heading` points to. With none, the player stays.
 */
export function stepOutOfDoors(
  level: Level,
  player: Player,
  doors: Trigger[],
  start: Point,
  heading: Point = Vector2.ZERO,
): void {
  const { body } = player;
  const from = measure(player);
  const holds = (door: Trigger, box: Box): boolean => Trigger.holds(door, body, cornerOf(box));
  const door = doors.find((it) => holds(it, from));
  if (!door) return;

  const isInDoor = (box: Box): boolean => doors.some((it) => holds(it, box));
  const sides = [Vector2.DOWN, Vector2.RIGHT, Vector2.LEFT, Vector2.UP].flatMap(
    (way) => doorstepOn(way, level, player, isInDoor) ?? [],
  );
  const gravity = body.allowGravity ? body.world.gravity.y + body.gravity.y : 0;
  // Seen from the side, a player falls out of a door with no floor, and would fall back from above one.
  if (sides.some(({ way }) => way.y * gravity > 0)) return;
  const open = sides.filter(({ way }) => way.y * gravity === 0);

  const distance = ({ box }: Doorstep): number => Math.hypot(box.x - from.x, box.y - from.y);
  open.sort((a, b) => b.way.dot(heading) - a.way.dot(heading) || distance(a) - distance(b));
  const free = open.filter(({ box }) => !isTaken(body.world, box));
  const doorstep = free.find(({ box }) => leadsTo(start, level, box, door)) ?? free[0] ?? open[0];
  if (!doorstep) return;

  const { x, y } = body.velocity;
  body.reset(player.x + doorstep.box.x - from.x, player.y + doorstep.box.y - from.y);
  body.updateFromGameObject();
  body.setVelocity(x, y);
  if (doorstep.way.dot(heading) < 0) keepFromWalkingBack(player, doorstep.way);
}

const cornerOf = ({ x, y, width, height }: Box): Point => ({
  x: x - width / 2,
  y: y - height / 2,
});

/** Where the player would stand after walking straight out of the door. There may be a wall first. */
function doorstepOn(
  way: Vector,
  level: Level,
  player: Player,
  isInDoor: (box: Box) => boolean,
): Doorstep | undefined {
  const { METER } = gameOptions;
  const from = measure(player);
  const step = METER / STEPS;
  const outside: Box[] = [];
  for (let n = 1; outside.length < FARTHEST * STEPS; n++) {
    const box = { ...from, x: from.x + way.x * n * step, y: from.y + way.y * n * step };
    if (!isWithin(level.bounds, box) || !isClear(level, from, box, box)) break;
    if (!isInDoor(box)) outside.push(box);
    else if (outside.length > 0) break; // the next door
  }
  if (outside.length === 0) return;
  const roomy = outside.slice(Math.min(GAP * STEPS, outside.length - 1));
  const pictures = picturesOver(level, player, from);
  const isSeen = ({ x, y }: Box): boolean => !pictures.some((it) => it.contains(x, y));
  return { way, box: roomy.find(isSeen) ?? roomy[0] };
}

function isWithin(bounds: Phaser.Geom.Rectangle, box: Box): boolean {
  const { x, y } = cornerOf(box);
  return bounds.contains(x, y) && bounds.contains(x + box.width, y + box.height);
}

/** The scenery that may be drawn over a player at this spot, such as an arch. */
function picturesOver(level: Level, player: Player, { x, y }: Point): Phaser.Geom.Rectangle[] {
  return [...level.scenery.values()]
    .filter(({ visible, depth }) => visible && depth >= player.depth)
    .map((picture) => picture.getBounds())
    .filter((bounds) => bounds.contains(x, y));
}

/** Whether something that never moves, such as a chest, stands there. */
function isTaken(world: Phaser.Physics.Arcade.World, box: Box): boolean {
  const { x, y } = cornerOf(box);
  return engine
    .listOf(world.staticBodies)
    .filter((it) => it.enable)
    .some((it) => it.right > x && it.x < x + box.width && it.bottom > y && it.y < y + box.height);
}

/** A door in a wall may have empty space behind it, which is no part of the room. */
function leadsTo(start: Point, level: Level, box: Box, door: Trigger): boolean {
  const { x, y, width, height } = door;
  const around = [{ x, y, body: { ...cornerOf(door), width, height } }];
  return findPath(level, box, start, { size: box, around }) !== undefined;
}

/** Two doors may both be in north walls. The key that led into one must not lead straight into the other. */
function keepFromWalkingBack(player: Player, way: Vector): void {
  const scene = player.scene as FixedStepScene;
  const axis = way.x === 0 ? 'y' : 'x';
  const line = player[axis];
  listen(scene, scene.events, Phaser.Scenes.Events.POST_UPDATE, () => {
    const isEarly = (1000 * scene.loop.tick) / scene.loop.rate < HELD_KEY_MS;
    const { body } = player;
    const isPastLine = (player[axis] - line) * way[axis] < 0;
    // A sprite that the game has put somewhere else is far past it, and is left there.
    if (!isEarly || !body?.enable || !isPastLine) return;
    if (Math.abs(player[axis] - line) > gameOptions.METER) return;
    player[axis] = line;
    body.updateFromGameObject();
  });
}
