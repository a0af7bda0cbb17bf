import type Phaser from 'phaser';
import type { FixedStepScene } from '../../engine/loop';
import { measure, SLACK, type Level, type Point, type Spot } from '../levels';
import { Terrain, type PathOptions } from './findPath';
import type { Grid } from './Grid';

type Chaser = Point & { scene: Phaser.Scene; body: Phaser.Physics.Arcade.Body };

interface Route {
  /** What is left of it, the next last. */
  points?: Point[];
  /** Where the target was, and the walls as they were. */
  goal: Point;
  grid: Grid;
  edition: number;
  tick: number;
}

/** A route is kept until the target has moved by this share of what is left of it. */
const DRIFT = 0.25;

const routes = new WeakMap<Chaser, Route>();

const gap = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/**
 * Sets a sprite's velocity along a path to a point or another sprite. Call it in each `update`: it
 * keeps its path until the target moves or the walls change. `speed` is in world pixels a second.
 * If there is no way, it stops the sprite and returns false.
 */
export function chase(
  level: Level,
  chaser: Chaser,
  target: Spot,
  speed: number,
  options: PathOptions = {},
): boolean {
  const { rate, tick } = (chaser.scene as FixedStepScene).loop;
  const [from, to] = [measure(chaser), measure(target)];
  const terrain = new Terrain(level, chaser, target, options);
  const { grid } = terrain;

  let route = routes.get(chaser);
  const next = route?.points?.at(-1);
  if (
    route?.grid !== grid ||
    route.edition !== grid.edition ||
    gap(route.goal, to) > DRIFT * grid.step * (route.points?.length ?? 1) ||
    // It has been knocked aside, or something has come between. Looking is not free, so not each tick.
    (tick - route.tick > rate / 4 && !(next && terrain.isClear(from, next)))
  ) {
    route = {
      points: terrain.path(from, to)?.reverse(),
      goal: to,
      grid,
      edition: grid.edition,
      tick,
    };
    routes.set(chaser, route);
  } else if (tick - route.tick > rate / 4) {
    route.tick = tick;
  }

  const { points = [] } = route;
  while (points.length > 0 && gap(from, points.at(-1)!) < SLACK) points.pop();
  const point = points.at(-1) ?? from;
  // The last step to each point lands on it, so that a corner is turned where there is room.
  const share = Math.min(speed / (gap(from, point) || 1), rate);
  chaser.body.setVelocity((point.x - from.x) * share, (point.y - from.y) * share);
  return route.points !== undefined;
}
