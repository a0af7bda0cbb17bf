// A playtest's `walkTo`, which plays by the game's own actions.
import type Phaser from 'phaser';
import type { FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { engine } from '../../src/systems/engine/patches/index.ts';
import {
  measure,
  plainName,
  type Level,
  type Point,
  type Spot,
} from '../../src/systems/kit/levels/index.ts';
import { findPath } from '../../src/systems/kit/paths/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';
import type { Playtest } from './script.ts';

export type Goal = Spot | string;

type Player = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;
type Walked = FixedStepScene & { level?: Level; player?: Player; outcome?: string };

/** With no headway for this long, it looks for a path again; after a few tries it gives up. */
const STUCK_SECONDS = 0.5;
const TRIES = 6;
const LONGEST_SECONDS = 600;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function walk(run: Playtest<FixedStepScene>, goal: Goal): void {
  const scene: Walked = run.scene;
  const { level, player, loop, physics } = scene;
  if (!level || !player) throw new Error('walkTo needs a scene with a `level` and a `player`.');
  const { METER, stick } = gameOptions;
  const { Left = 'left', Right = 'right', Up = 'up', Down = 'down' } = stick || {};
  const show = ({ x, y }: Point): string => `(${x.toFixed(0)}, ${y.toFixed(0)})`;
  const fail = (what: string): never => {
    const to = typeof goal === 'string' ? `"${goal}"` : show(goal);
    throw new Error(`walkTo: ${what} from ${show(player)} to ${to} in "${level.name}".`);
  };

  const { spots: places, isRoom } = spotsOf(level, player, goal);
  // A body that stands where the goal is, such as a chest, is the goal: touching it is arriving.
  const fixed = [
    ...engine.listOf(physics.world.staticBodies),
    ...engine.listOf(physics.world.bodies),
  ].filter((body) => body.enable && body.immovable && body.gameObject !== player);
  const isAt = (spot: Spot) => (body: (typeof fixed)[number]) =>
    body === spot.body || gap(body.gameObject as Player, spot) < METER / 2;
  // The middle of a tall thing's picture is behind its body.
  const spots = places.map(
    (spot) => (!isRoom && (fixed.find(isAt(spot))?.gameObject as Player)) || spot,
  );
  const doors = level.objects.filter(({ id }) => level.doors[id]);

  const plan = (): { points: Point[]; spot: Spot } => {
    for (const isWary of [true, false]) {
      for (const step of [METER, METER / 2, METER / 4]) {
        for (const spot of spots) {
          const solids = fixed
            .filter((body) => !isAt(spot)(body))
            .map((body) => ({ ...body.center, body }));
          const shut = doors
            .filter(
              (door) =>
                door !== spot && !meets(door, measure(spot)) && !meets(door, measure(player)),
            )
            .map(({ x, y, width, height }) => ({
              x,
              y,
              body: { x: x - width / 2, y: y - height / 2, width, height },
            }));
          const points = findPath(level, player, spot, {
            step,
            around: isWary ? [...solids, ...shut] : [],
          });
          if (points) return { points, spot };
        }
      }
    }
    return fail('there is no way');
  };

  let { points, spot } = plan();
  let [aim, nearest, waited, tries, stride] = [measure(spot), Infinity, 0, 0, 0];
  for (let tick = 0; tick < LONGEST_SECONDS * loop.rate; tick++) {
    if (run.isOver || run.scene !== scene || scene.level !== level || !scene.sys.isActive()) return;
    if ((scene.outcome ?? 'playing') !== 'playing' || (spot as Player).active === false) return;
    if (!player.body.enable) {
      run.wait(1); // the room is fading out
      continue;
    }
    const at = measure(player);
    const target = fixed.find(isAt(spot));
    if (!isRoom && target && meets(measure({ ...target.center, body: target }), at, 1)) return;

    // Keys cannot steer finer than a tick's move.
    const near = Math.max(0.6 * stride, METER / 100);
    const isReached = ({ x, y }: Point): boolean =>
      Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= near;
    while (points.length > 0 && isReached(points[0]))
      [points, nearest] = [points.slice(1), Infinity];
    const hasMoved = gap(aim, measure(spot)) > (points.length > 0 ? METER : near);
    if (points.length === 0 && !isRoom && !hasMoved) return;
    // Past the last point, it pushes on into the door or over the edge.
    const next = points[0] ?? beyond(level, spot);
    if (gap(at, next) < nearest - near / 2) [nearest, waited] = [gap(at, next), 0];
    if (hasMoved || ++waited > STUCK_SECONDS * loop.rate) {
      if (!hasMoved && ++tries > TRIES) fail('the player is stuck on the way');
      ({ points, spot } = plan());
      [aim, nearest, waited] = [measure(spot), Infinity, 0];
    }

    const push = (by: number, less: string, more: string): string[] =>
      Math.abs(by) > near ? [by < 0 ? less : more] : [];
    run.set([...push(next.x - at.x, Left, Right), ...push(next.y - at.y, Up, Down)], []).pass(1);
    if (scene.level === level && player.body) stride = gap(at, measure(player)) || stride;
  }
  fail(`${LONGEST_SECONDS} seconds were not enough to go`);
}

/** For boxes by their centres. */
function meets(a: ReturnType<typeof measure>, b: typeof a, margin = 0): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + margin &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + margin
  );
}

/** A point on the level's edge, taken a tile further. */
function beyond({ bounds }: Level, { x, y }: Point): Point {
  const out = (at: number, low: number, high: number): number =>
    at + gameOptions.METER * (Number(at >= high - 1) - Number(at <= low + 1));
  return { x: out(x, bounds.x, bounds.right), y: out(y, bounds.y, bounds.bottom) };
}

/** Every place that would do, the nearest first. */
function spotsOf(level: Level, player: Player, goal: Goal): { spots: Spot[]; isRoom?: boolean } {
  if (typeof goal !== 'string') return { spots: [goal] };
  const { objects, doors, neighbours, bounds } = level;
  const edges = neighbours
    .filter(({ name, side }) => name === goal && /^[nsew]$/.test(side))
    .flatMap(({ x, y, width, height, side }) => {
      const isSide = /[ew]/.test(side);
      const spots: Point[] = [];
      for (
        let along = gameOptions.METER / 2;
        along < (isSide ? height : width);
        along += gameOptions.METER
      ) {
        const acrossX = side === 'w' ? bounds.x + 1 : bounds.right - 1;
        const acrossY = side === 'n' ? bounds.y + 1 : bounds.bottom - 1;
        spots.push(isSide ? { x: acrossX, y: y + along } : { x: x + along, y: acrossY });
      }
      return spots;
    });
  const ways = [...objects.filter(({ id }) => doors[id]?.level === goal), ...edges];
  const named = objects.filter(({ name }) => name === goal);
  const ofClass = objects.filter(({ type }) => plainName(type) === plainName(goal));
  const spots: Spot[] | undefined = [ways, named, ofClass].find((it) => it.length > 0);
  if (!spots) {
    throw new Error(
      `walkTo: "${level.name}" has no object whose name or class is "${goal}", and no way to a room of that name.`,
    );
  }
  return { spots: spots.sort((a, b) => gap(a, player) - gap(b, player)), isRoom: spots === ways };
}
