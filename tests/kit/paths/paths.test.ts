import Phaser from 'phaser';
import PF from 'pathfinding';
import { expect, test } from 'vitest';
import { land, METER, room, thing, whereIs } from '../rooms/land';
import { canSee, chase, Entity, findPath, isSolid } from '../../../src/systems';
import { playBack, playtest } from '../../../tools/headless';

const at = (x, y) => ({ x: (x + 0.5) * METER, y: (y + 0.5) * METER });
const cellsOf = (path) =>
  path?.map(({ x, y }) => `${x / METER - 0.5},${y / METER - 0.5}`).join(' ');
const lengthOf = (points) =>
  points
    .slice(1)
    .reduce((sum, it, n) => sum + Math.hypot(it.x - points[n].x, it.y - points[n].y), 0);

async function play(lines, things = '') {
  await land({ 'a.tmx': room(lines, thing(1, 'player', 0, 0) + things) });
  const run = await playtest('a');
  return { run, level: run.scene.level };
}

test('what is solid and what can be seen go by the shapes', async () => {
  const { level } = await play(['..#..', '.#...', '..T..', '.....']);
  expect([at(2, 0), at(2, 2), at(2, 2.4), at(-3, 0)].map((it) => isSolid(level, it))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(canSee(level, at(0, 0), at(4, 0))).toBe(false);
  expect(canSee(level, at(1, 0), at(2, 1))).toBe(false); // between two corners
  expect(canSee(level, at(0, 2), at(4, 2))).toBe(true);
  expect(canSee(level, at(0, 2.4), at(4, 2.4))).toBe(false);
});

test('a path goes on four or eight directions, and cuts no corner', async () => {
  const { level } = await play(['.#..', '.#..', '....']);
  expect(cellsOf(findPath(level, at(0, 0), at(3, 1)))).toBe('0,1 0,2 1,2 2,2 3,1');
  expect(findPath(level, at(0, 0), at(3, 1), { directions: 4 })).toHaveLength(6);
  expect(cellsOf(findPath(level, at(0, 0), at(0, 0)))).toBe('0,0');
  expect([at(1, 0), at(9, 0)].map((to) => findPath(level, at(0, 0), to))).toEqual([
    undefined,
    undefined,
  ]);
  expect(() => findPath(level, at(0, 0), at(0, 1), { directions: 6 })).toThrow('4 or 8');
  expect(() => findPath(level, at(0, 0), at(0, 1), { step: 0 })).toThrow('above 0');
});

test('a body takes only gaps that it fits', async () => {
  const { level } = await play([
    '..........',
    '..........',
    '#.#####..#',
    '..........',
    '..........',
  ]);
  const widest = (size) => {
    const path = findPath(level, at(1, 0.5), at(1, 3.5), { size: size * METER });
    return path && Math.max(...path.map(({ x }) => x)) / METER;
  };
  expect([0.5, 1, 1.1, 2, 2.1].map(widest)).toEqual([1.5, 1.5, 8, 8, undefined]);
});

test('a trunk stops a wide body and not a thin one, and a finer step finds a gap off the grid', async () => {
  const tree = (id, x) => `<object id="${id}" gid="2" x="${x}" y="16" width="12" height="8"/>`;
  const { level } = await play(['....', '....', '....'], tree(2, 0) + tree(3, 20));
  const through = (step) => !!findPath(level, at(0, 0), at(0, 2), { size: 0.9 * METER, step });
  expect([through(METER), through(METER / 2)]).toEqual([false, true]);
  [...level.scenery.values()][0].destroy();
  expect(through(METER)).toBe(true);

  const { level: wood } = await play(['#.#', '#.#', '#T#']);
  const end = (size) => findPath(wood, at(1, 0), at(1, 2), { size: size * METER }).at(-1);
  expect([end(0.4), end(0.8)]).toEqual([at(1, 2), at(1, 1)]);
});

test.each([
  ['removeTileAt', ({ map }) => map.removeTileAt(1, 1, true, true, 0)],
  ["a layer's removeTileAt", ({ walls }) => walls[0].removeTileAt(1, 1, false, false)],
  ['putTileAt', ({ walls }) => walls[0].putTileAt(1, 1, 1)],
  ['replaceByIndex', ({ map }) => map.replaceByIndex(2, 1, 0, 0, 3, 3, 0)],
  ['setCollision', ({ walls }) => walls[0].setCollision(2, false)],
  ["a tile's setCollision", ({ walls }) => walls[0].getTileAt(1, 1).setCollision(false)],
])('paths follow %s', async (_name, open) => {
  const { level } = await play(['.#.', '.#.', '.#.']);
  const path = () => cellsOf(findPath(level, at(0, 1), at(2, 1)));
  expect(path()).toBeUndefined();
  open(level);
  expect(path()).toBe('1,1 2,1');
});

test('through random edits, paths are as short as those of the pathfinding package', async () => {
  const rng = new Phaser.Math.RandomDataGenerator(['paths']);
  const walls = Array.from({ length: 24 }, () =>
    Array.from({ length: 30 }, () => +(rng.frac() < 0.3)),
  );
  const { level } = await play(walls.map((row) => row.map((it) => '.#'[it]).join('')));
  const cell = () => [rng.between(0, 29), rng.between(0, 23)];
  const answers = { some: 0, none: 0 };
  for (let n = 0; n < 600; n++) {
    const [from, to, [x, y]] = [cell(), cell(), cell()];
    walls[y][x] = +(rng.frac() < 0.35);
    level.walls[0].putTileAt(walls[y][x] + 1, x, y);
    if (walls[from[1]][from[0]]) continue;
    const directions = n % 2 ? 4 : 8;
    const finder = new PF.AStarFinder({ allowDiagonal: directions === 8, dontCrossCorners: true });
    const theirs = finder.findPath(...from, ...to, new PF.Grid(walls)).map((it) => at(...it));
    const ours = findPath(level, at(...from), at(...to), { directions, size: 0.8 * METER });
    answers[ours ? 'some' : 'none']++;
    expect(!!ours).toBe(theirs.length > 0);
    if (ours) expect(lengthOf([at(...from), ...ours])).toBeCloseTo(lengthOf(theirs));
  }
  expect(Math.min(answers.some, answers.none)).toBeGreaterThan(50);
});

const MAZE = ['...#.....', '.#.#.###.', '.#...#...', '.#####.##', '.....#...'];

test.each([0.4, 1])('a chaser %d m wide finds its way to a target that moves', async (size) => {
  const { run, level } = await play(MAZE);
  const { player, physics } = run.scene;
  const slime = new Entity(run.scene, at(8, 4), 'gem', 1).setHitbox(size, size);
  physics.add.collider(slime, level.walls);
  let hasWay;
  slime.update = () => (hasWay = chase(level, slime, player, 4 * METER));
  run.hold('down', 60).hold('right', 30);
  slime.body.reset(slime.x, slime.y); // as a knock would
  run.wait(420);
  expect([hasWay, slime.touches(player)]).toEqual([true, true]);

  level.walls[0].putTileAt(2, 0, 2);
  slime.body.reset(at(2, 0).x, at(2, 0).y);
  run.wait(2);
  expect([hasWay, slime.body.velocity.length()]).toEqual([false, 0]);
});

test('a playtest walks through a maze, round a chest and a door, and its walk replays', async () => {
  await land({
    'a.tmx': room(MAZE, thing(1, 'player', 4, 4) + thing(2, 'door', 8, 4, { to: 'b' })),
    'b.tmx': room(
      Array(5).fill('.........'),
      thing(1, 'player', 0, 2) +
        thing(2, 'chest', 2, 2) +
        thing(3, 'door', 4, 2, { to: 'c' }) +
        thing(4, '', 6, 2, { name: 'well' }),
    ),
    'c.tmx': room(['..', '..'], thing(1, 'player', 1, 1)),
    'd.tmx': room(['....', '....'], thing(1, 'player', 1, 1)),
    'e.world': '{"maps":[{"fileName":"b.tmx"},{"fileName":"d.tmx","x":8,"y":-16}]}',
  });
  const run = await playtest('a');
  expect(() => run.walkTo('pond')).toThrow('has no object whose name or class is "pond"');
  expect(() => run.walkTo(at(3, 0))).toThrow(/there is no way from .* in "a"/);
  expect(whereIs(run.walkTo('b'))).toEqual(['b', 0.5, 2.7]);
  const [name, x, y] = whereIs(run.walkTo('well'));
  expect([name, Math.hypot(x - 6.5, y - 2.5) < 0.1]).toEqual(['b', true]);
  const { player, made } = run.walkTo('chest').scene;
  expect(Math.hypot(player.x - made.chest[0].x, player.y - made.chest[0].y)).toBeLessThan(
    1.2 * METER,
  );
  const end = whereIs(run.walkTo('d'));
  expect(end[0]).toBe('d');
  const back = await playBack(run.scene.replay.recording());
  expect([back.divergence, whereIs(back)]).toEqual(['', end]);
});

test('a walk that is barred says so', async () => {
  const { run } = await play(['.....'], thing(2, 'chest', 2, 0));
  expect(() => run.walkTo(at(4, 0))).toThrow('the player is stuck');
});
