import Phaser from 'phaser';
import { expect, test } from 'vitest';
import { METER } from '../../src/config';
import { entities } from '../../src/entities';
import { levelNames } from '../../src/systems/services/assets/manifest';
import { playtest } from '../../tools/headless/playtest.ts';
import { place, stage, tile } from './stage';

const RATES = [10, 15, 30, 60, 144, 240];
const MOVES = [['left'], ['right'], ['up'], ['down']].concat(
  ['left', 'right'].flatMap((x) => ['up', 'down'].map((y) => [x, y])),
);

/** How far a body reaches into a box, in metres. */
const depth = (body, { left, right, top, bottom }) =>
  Math.min(body.right - left, right - body.left, body.bottom - top, bottom - body.top) / METER;

function deepestInWall({ level }, body) {
  const tiles = level.walls.flatMap((layer) =>
    layer.getTilesWithinWorldXY(body.x, body.y, body.width, body.height, { isColliding: true }),
  );
  return Math.max(0, ...tiles.map((wall) => depth(body, wall.getBounds())));
}

/** Walks at random, and returns how far the square or a crate ever got into anything solid. */
function wander(run, seed, seconds) {
  const { scene } = run;
  const { player, loop, solids } = scene;
  const random = new Phaser.Math.RandomDataGenerator([seed]);
  let deepest = 0;
  for (const end = loop.tick + seconds * loop.rate; loop.tick < end;) {
    const move = random.pick(MOVES);
    for (let left = random.realInRange(0.1, 1) * loop.rate; left > 0; left--) {
      run.hold(move, 1);
      deepest = Math.max(deepest, deepestInWall(scene, player.body));
      for (const { body } of solids.getChildren()) {
        deepest = Math.max(deepest, depth(player.body, body));
        if (body.physicsType === Phaser.Physics.Arcade.DYNAMIC_BODY) {
          deepest = Math.max(deepest, deepestInWall(scene, body));
        }
      }
    }
  }
  return deepest;
}

test.each(RATES)("every level's walls hold at %i ticks a second", async (rate) => {
  for (const level of levelNames) {
    const run = await playtest(level, { rate });
    const { scene } = run;
    scene.lose = scene.win = () => {};
    try {
      for (const gem of scene.level.objects.filter(({ type }) => type === 'gem').slice(0, 3)) {
        place(scene, gem);
        expect(wander(run, `${level} ${gem.id}`, 4), level).toBeLessThan(0.01);
      }
    } finally {
      delete scene.lose;
      delete scene.win;
    }
  }
});

test.each(RATES)('crates and gates hold at %i ticks a second', async (rate) => {
  for (const seed of ['a', 'b', 'c']) {
    const { run, player, add } = await stage(rate);
    for (let y = 2; y <= 8; y++) add(entities.gate, 7, y);
    const starts = [
      [2, 4],
      [4, 4],
      [5, 5],
      [4, 6],
      [3, 7],
    ];
    const crates = starts.map(([x, y]) => add(entities.crate, x, y));
    expect(wander(run, seed, 20)).toBeLessThan(0.01);
    run.wait(rate);

    expect(Math.max(player.x, ...crates.map(({ x }) => x))).toBeLessThan(7 * METER);
    const ends = crates.map(({ x, y }) => [x / METER - 0.5, y / METER - 0.5]);
    expect(ends).not.toEqual(starts);
    expect(ends.flat().every(Number.isInteger)).toBe(true);
    expect(new Set(ends.map(String)).size).toBe(starts.length);
  }
});

test.each([
  ['up', 'right', tile(2, 2), 'x', 1],
  ['down', 'left', tile(9, 8), 'x', -1],
  ['left', 'down', tile(1, 2), 'y', 1],
  ['left', 'up', tile(1, 8), 'y', -1],
])('pressed %s against a wall, the square slides %s', async (into, along, from, axis, sign) => {
  const { run, scene, player } = await stage();
  place(scene, from);
  run.hold([into, along], 10);
  for (let tick = 0; tick < 80; tick++) {
    const before = player[axis];
    run.hold([into, along], 1);
    expect(player.body.blocked[into]).toBe(true);
    expect(player[axis] - before).toBeCloseTo((sign * 5 * METER * Math.SQRT1_2) / 60);
  }
});

test.each(['up', 'down'])('the square slides %s along a row of gates', async (along) => {
  const { run, scene, player, add } = await stage();
  for (let y = 2; y <= 8; y++) add(entities.gate, 7, y);
  place(scene, tile(6, along === 'up' ? 8 : 2));
  run.hold(['right', along], 110);
  expect(player.body.blocked[along]).toBe(true);
  expect(Math.abs(player.y - tile(6, 5).y)).toBeCloseTo(3.15 * METER);
});
