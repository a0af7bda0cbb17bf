import { afterEach, expect, test, vi } from 'vitest';
import { land, METER, room, thing, whereIs } from './land';
import { Entity, isSolid } from '../../../src/systems';
import { playBack, playtest } from '../../../tools/headless';
import * as ldtk from '../../tools/ldtk/projects';
import { layer } from '../../tools/tiled/maps';

afterEach(() => vi.restoreAllMocks());

const HALL = ['#######', '#.....#', '#######'];
const OPEN = Array(7).fill('.......');
const player = (x = 1, y = 1) => thing(1, 'player', x, y);
const world = (...maps) =>
  JSON.stringify({ maps: maps.map(([fileName, x, y]) => ({ fileName, x, y })), type: 'world' });

function until(run, action, name) {
  for (let n = 0; n < 300 && run.scene.level.name !== name; n++) run.hold(action, 1);
  return run;
}

test('a door fades to its place, and the run and its replay go on', async () => {
  await land({
    'a.tmx': room(HALL, player() + thing(2, 'door', 3, 1, { to: 'b', place: 'mat' })),
    'b.tmx': room(HALL, player() + thing(2, '', 4, 1, { name: 'mat' })),
  });
  const run = (await playtest('a')).hold('right', 22);
  expect([run.scene.level.name, run.scene.cameras.main.fadeEffect.direction]).toEqual(['a', true]);
  expect(whereIs(until(run, 'right', 'b'))).toEqual(['b', 4.5, 1.5]);
  expect(run.scene.cameras.main.fadeEffect).toMatchObject({ isRunning: true, direction: false });
  const end = whereIs(run.hold('left', 20));
  expect(run.scene.elapsedMs).toBeCloseTo((run.scene.loop.run.tick * 1000) / 60);
  const back = await playBack(run.scene.replay.recording());
  expect([back.divergence, whereIs(back)]).toEqual(['', end]);
});

test('with no place, it comes out in front of the door back', async () => {
  await land({
    'a.tmx': room(HALL, player() + thing(2, 'door', 3, 1, { to: 'in/b.tmx' })),
    'in/b.tmx': room(HALL, thing(7, 'Door', 2, 1, { to: 'a' })).replace('land.png', '../land.png'),
  });
  const warn = vi.spyOn(console, 'warn');
  const run = until(await playtest('a'), 'right', 'b');
  expect(whereIs(run.wait(60))).toEqual(['b', 3.55, 1.5]);
  expect(whereIs(until(run.hold('right', 20), 'left', 'a'))).toEqual(['a', 2.45, 1.5]);
  expect(warn).not.toHaveBeenCalled();
});

test('losing goes back to where the room was entered, but not while it fades', async () => {
  await land({
    'a.tmx': room(HALL, player()),
    'b.tmx': room(HALL, player() + thing(2, '', 4, 1, { name: 'mat' })),
  });
  const run = await playtest('a');
  expect(() => run.scene.enter('c')).toThrow('There is no room "c". There are: a, b.');
  run.scene.enter('b', 'mat');
  run.wait(2).scene.lose();
  expect(whereIs(run.wait(60))).toEqual(['b', 4.5, 1.5]);
  run.hold('left', 20).scene.lose();
  expect(whereIs(run.wait(30))).toEqual(['b', 4.5, 1.5]);
});

test.each([
  [{ to: 'cavern' }, /a\.tmx, door 2 "north": it leads to "cavern", and there is no such map/],
  [{ to: 'b', place: 'rug' }, /door 2 "north": it leads to "rug" in "b".*one of: mat/],
  [{ to: '' }, /door 2 "north": it leads nowhere/],
])('a door with %o stops the build', async (properties, message) => {
  const maps = {
    'a.tmx': room(HALL, thing(2, 'door', 3, 1, { name: 'north', ...properties })),
    'b.tmx': room(HALL, thing(2, '', 4, 1, { name: 'mat' })),
  };
  await expect(land(maps)).rejects.toThrow(message);
});

test('walking off an edge enters the neighbour at the matching spot', async () => {
  await land({
    'a.tmx': room(OPEN, player(5, 3)),
    'b.tmx': room(['....', '....', '....']),
    'c.tmx': room(['..#.', '....']),
    'land.world': '\uFEFF' + world(['a.tmx', 0, 0], ['b.tmx', 56, 16], ['c.tmx', 40, 56]),
  });
  const run = await playtest('a');
  expect(run.scene.level.neighbours.map(({ name, side }) => name + side)).toEqual(['be', 'cs']);
  expect(whereIs(until(run, 'right', 'b'))).toEqual(['b', 0.3, 1.7]);
  expect(run.scene.player.body.velocity.x).toBeCloseTo(5 * METER);
  expect(whereIs(until(run.wait(30), 'left', 'a'))).toEqual(['a', 6.7, 3.7]);
  expect(whereIs(run.hold('up', 60).hold('right', 30))).toEqual(['a', 6.7, 0.2]);
  const back = await playBack(run.scene.replay.recording());
  expect(back.divergence).toBe('');
});

test.each([1, 7])('maps that miss each other by %i px share an edge', async (gap) => {
  await land({
    'a.tmx': room(OPEN, player(5, 3)),
    'b.tmx': room(OPEN),
    'c.tmx': room(OPEN),
    'land.world': world(['a.tmx', 0, 0], ['b.tmx', 56 + gap, 0], ['c.tmx', 0, -56 - gap]),
  });
  const run = await playtest('a');
  expect(whereIs(until(run, 'right', 'b'))).toEqual(['b', 0.3, 3.7]);
  expect(whereIs(until(run.wait(30), 'left', 'a'))).toEqual(['a', 6.7, 3.7]);
  expect(whereIs(until(run.wait(30), 'up', 'c'))).toEqual(['c', 6.7, 6.8]);
});

test("a map's own entry wins over a pattern, and maps a tile apart share no edge", async () => {
  await land({
    'x0-y0.tmx': room(OPEN, player()),
    'x1-y0.tmx': room(OPEN),
    'x0-y1.tmx': room(OPEN),
    'land.world': JSON.stringify({
      maps: [{ fileName: 'x1-y0.tmx', x: -56, y: 0 }],
      patterns: [{ regexp: 'x(\\d+)-y(\\d+)', multiplierX: 56, multiplierY: 64 }],
    }),
  });
  const { neighbours } = (await playtest('x0-y0')).scene.level;
  expect(neighbours.map(({ name, side }) => `${name} ${side}`)).toEqual(['x1-y0 w']);
});

test("an LDtk project's references are doors, and its layout gives edges", async () => {
  const floor = ldtk.intGrid(Array(2).fill([0, 0, 0]));
  const to = ldtk.field('to', 'EntityRef', { entityIid: 'iid-Chest', levelIid: 'iid-Three' });
  const made = (name, entity, fields) => ldtk.level(name, [ldtk.entities([entity]), floor], fields);
  await land({
    'land.ldtk': ldtk.ldtk(
      [
        made('One', ldtk.entity('Player', { px: [12, 8] })),
        made('Two', ldtk.entity('Door', { px: [20, 8], fieldInstances: [to] })),
        made('Three', ldtk.entity('Chest')),
      ],
      { worldLayout: 'LinearHorizontal' },
    ),
  });
  const run = await playtest('One');
  expect(whereIs(until(run, 'right', 'Two'))).toEqual(['Two', 0.3, 0.7]);
  expect(whereIs(until(run, 'right', 'Three'))).toEqual(['Three', 1.5, 1.5]);
});

test('a wall at the matching spot moves the player along the edge', async () => {
  await land({
    'x0-y0.tmx': room(OPEN, player(2, 5)),
    'x0-y1.tmx': room(['###....', '.......']),
    'land.world': JSON.stringify({
      patterns: [{ regexp: 'x(\\d+)-y(\\d+)', multiplierX: 56, multiplierY: 56 }],
    }),
  });
  const run = until(await playtest('x0-y0'), 'down', 'x0-y1');
  expect(whereIs(run)).toEqual(['x0-y1', 3.3, 0.2]);
});

test.each([
  [world(['gone.tmx', 0, 0]), /land\.world: the map "gone.tmx" is missing/],
  ['{"maps": [', /land\.world, line 1: the JSON is cut short/],
  ['{"patterns": [{"regexp": "z(\\\\d)(\\\\d)"}]}', /land\.world: its "regexp" fits no map/],
])('a world that is wrong stops the build: %s', async (text, message) => {
  await expect(land({ 'a.tmx': room(HALL), 'land.world': text })).rejects.toThrow(message);
});

test.each([
  ['a rectangle', 'x="16" y="16" width="24" height="24">', [2, 2], [1, 3]],
  ['an ellipse', 'x="8" y="8" width="48" height="48"><ellipse/>', [1, 3], [1, 1]],
  ['a turned one', 'x="24" y="8" width="40" height="8" rotation="90">', [2, 5], [5, 1]],
  [
    'a hollow polygon',
    'x="8" y="8"><polygon points="0,0 40,0 40,8 8,8 8,40 0,40"/>',
    [1, 5],
    [3, 3],
  ],
])('%s says who entered and left', async (_name, shape, inside, outside) => {
  await land({
    'a.tmx': room(OPEN, `${player(0, 0)}<object id="2" type="trap" ${shape}</object>`),
  });
  const run = await playtest('a');
  const { scene } = run;
  const [trap] = scene.made.trap;
  const heard = [];
  for (const event of ['enter', 'leave']) trap.on(event, (who) => heard.push([event, who]));
  const other = new Entity(scene, { x: 0, y: 0 }, 'gem', 0.2);
  const put = (who, [x, y]) => {
    who.body.reset((x + 0.5) * METER, (y + 0.5) * METER);
    run.wait(3);
  };
  for (const spot of [outside, inside, outside]) put(other, spot);
  put(scene.player, inside);
  put(other, inside);
  other.destroy();
  run.wait(1);
  expect(heard.map(([event, who]) => `${event} ${who === other ? 'other' : 'player'}`)).toEqual([
    'enter other',
    'leave other',
    'enter player',
    'enter other',
    'leave other',
  ]);
  expect([trap.has(scene.player), trap.has(other)]).toEqual([true, false]);
});

const TREE = '<object id="2" name="tree" gid="3" x="16" y="32" width="24" height="32"/>';

test('things are drawn by their feet, and under a roof', async () => {
  await land({ 'a.tmx': room(OPEN, player(1, 1) + TREE, layer([[1]], { name: 'Roof' })) });
  const run = await playtest('a');
  run.scene.player.name = 'player';
  const order = () => run.scene.children.list.flatMap((it) => (it.visible ? it.name : []));
  expect(order()).toEqual(['Ground', 'player', 'tree', 'Roof']);
  run.hold('down', 40);
  expect(order()).toEqual(['Ground', 'tree', 'player', 'Roof']);
});

test('a tile object blocks by its shape, until it is destroyed', async () => {
  await land({ 'a.tmx': room(OPEN, player(3, 0) + TREE) });
  const run = await playtest('a');
  const { level, children } = run.scene;
  const solidAt = (x, y) => isSolid(level, { x: x * METER, y: y * METER });
  expect([solidAt(3.5, 3.5), solidAt(3, 3.5), solidAt(3.5, 2.9)]).toEqual([true, false, false]);
  expect(whereIs(run.hold('down', 60))).toEqual(['a', 3.5, 2.8]);
  children.getByName('tree').destroy();
  expect(whereIs(run.hold('down', 60))).toEqual(['a', 3.5, 6.8]);
});

test('a sensor that is moved touches, from either side', async () => {
  await land({ 'a.tmx': room(OPEN, player(5, 5)) });
  const { scene } = await playtest('a');
  for (const isStatic of [false, true]) {
    const sword = new Entity(scene, { x: 0, y: 0 }, 'gem', 1, isStatic).setSensor();
    const both = () => [sword.touches(scene.player), scene.player.touches(sword)];
    expect(both()).toEqual([false, false]);
    sword.copyPosition(scene.player);
    expect(both()).toEqual([true, true]);
    sword.setActive(false);
    expect(both()).toEqual([false, false]);
    sword.destroy();
    expect(both()).toEqual([false, false]);
  }
});

test.each([false, true])('an entity keeps its hitbox (static: %s)', async (isStatic) => {
  await land({ 'a.tmx': room(OPEN, player()) });
  const run = await playtest('a');
  const make = () => new Entity(run.scene, { x: 4 * METER, y: 4 * METER }, 'gem', 2, isStatic);
  const made = [make().setHitbox(1, 0.5, 0.75), make().setRound(0.5)];
  for (const it of made) it.setX(5 * METER).refreshBody();
  run.wait(2);
  const boxes = made.map(({ body }) => [body.x, body.y, body.width, body.height]);
  expect(boxes.map((box) => box.map((it) => +(it / METER).toFixed(3)))).toEqual([
    [4.5, 4.5, 1, 0.5],
    [4.5, 3.5, 1, 1],
  ]);
});
