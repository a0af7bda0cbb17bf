import { expect, test } from 'vitest';
import { land, METER, room, thing, whereIs } from './land';
import { playBack, playtest } from '../../../tools/headless';

const YARD = ['###.###', '#.....#', '#.....#', '#.....#', '#.....#', '###.###'];
const OPEN = Array(7).fill('.......');
const player = (x = 3, y = 3) => thing(1, 'player', x, y);
const door = (x, y, to, id = 2) => thing(id, 'door', x, y, { to });

function until(run, action, name) {
  for (let n = 0; n < 300 && run.scene.level.name !== name; n++) run.hold(action, 1);
  return run;
}

/** Rooms a and b, each with a door to the other. */
const pair = (a, b) =>
  land({
    'a.tmx': room(YARD, player() + door(...a, 'b')),
    'b.tmx': room(YARD, player() + door(...b, 'a')),
  });

test('a player who turns straight back goes back, again and again, and it replays', async () => {
  await pair([3, 5], [3, 0]);
  const run = await playtest('a');
  for (let trip = 0; trip < 2; trip++) {
    expect(whereIs(until(run, 'down', 'b'))).toEqual(['b', 3.5, 1.45]);
    expect(whereIs(run.hold('up', 18))[0]).toBe('a');
  }
  const end = whereIs(run.wait(5));
  const back = await playBack(run.scene.replay.recording());
  expect([back.divergence, whereIs(back)]).toEqual(['', end]);
});

test('between two north walls, a key that is still held does not lead straight back', async () => {
  await pair([3, 0], [3, 0]);
  const run = until(await playtest('a'), 'up', 'b');
  expect(whereIs(run.hold('up', 40))).toEqual(['b', 3.5, 1.45]);
  expect(whereIs(run.hold('up', 22))[0]).toBe('a');
  expect(whereIs(run.wait(1).hold('down', 12))[2]).toBeGreaterThan(2);
});

test.each([
  ['right', [1, 3], [4.55, 3.5]],
  ['left', [5, 3], [2.45, 3.5]],
  ['down', [3, 1], [3.5, 4.45]],
  ['up', [3, 5], [3.5, 2.55]],
])('one who walks %s through a door in the open goes on that way', async (way, start, spot) => {
  await land({
    'a.tmx': room(OPEN, player(...start) + door(3, 3, 'b')),
    'b.tmx': room(OPEN, player(0, 0) + door(3, 3, 'a')),
  });
  expect(whereIs(until(await playtest('a'), way, 'b'))).toEqual(['b', ...spot]);
});

test('nobody is put in the empty space behind a wall', async () => {
  await land({
    'a.tmx': room(YARD, player() + door(3, 5, 'b')),
    'b.tmx': room([...YARD, '       ', '       '], player() + door(3, 5, 'a')),
  });
  expect(whereIs(until(await playtest('a'), 'down', 'b'))).toEqual(['b', 3.5, 4.55]);
});

test('nobody is put in a chest, or in the next door', async () => {
  const around = thing(3, 'chest', 3, 4) + door(4, 3, 'b', 4) + door(5, 3, 'b', 5);
  await land({
    'a.tmx': room(OPEN, player(0, 0) + door(3, 3, 'b') + around),
    'b.tmx': room(OPEN, player()),
  });
  const run = await playtest('a', { data: { place: 2, heading: { x: 0.1, y: 1 } } });
  expect(whereIs(run.wait(30))).toEqual(['a', 6.55, 3.5]);
});

test('the player comes out from behind a picture that stands over the door', async () => {
  const arch = '<object id="3" gid="1" x="16" y="16" width="24" height="16"/>';
  await land({
    'a.tmx': room(YARD, player() + door(3, 5, 'b')),
    'b.tmx': room(YARD, player() + door(3, 0, 'a') + arch),
  });
  const { scene } = until(await playtest('a'), 'down', 'b').wait(1);
  const [picture] = scene.level.scenery.values();
  expect(scene.children.getIndex(scene.player)).toBeGreaterThan(scene.children.getIndex(picture));
});

test('a spot in a door, as in a save that was made on arrival, is left too', async () => {
  await pair([3, 0], [3, 5]);
  const run = await playtest('a', { data: { at: { x: 3.5 * METER, y: 0.3 * METER } } });
  expect(whereIs(run)).toEqual(['a', 3.5, 1.45]);
  expect(whereIs(run.hold('up', 20))[0]).toBe('b');
});

test('a player with no room in front of the door stays in it', async () => {
  await land({
    'a.tmx': room(YARD, player() + door(3, 5, 'b')),
    'b.tmx': room(['###', '#.#', '###'], door(1, 1, 'a')),
  });
  expect(whereIs(until(await playtest('a'), 'down', 'b').wait(60))).toEqual(['b', 1.5, 1.5]);
});

test.each([
  ['beside a door that stands on the floor', 4, [4.55, 4.5]],
  ['in a door in the air, to fall out of it', 1, [3.5, 1.5]],
])('with gravity, the player arrives %s', async (_where, y, spot) => {
  const scene = await land({
    'a.tmx': room([...YARD.slice(0, -1), '#######'], player(1, 4) + door(3, y, 'b')),
    'b.tmx': room(YARD, player()),
  });
  scene.init = () => (scene.physics.world.gravity.y = 20 * METER);
  const run = await playtest('a', { data: { place: 2, heading: { x: 0.1, y: -1 } } });
  delete scene.init;
  expect(whereIs(run)).toEqual(['a', ...spot]);
});

test("in a replay of 0.3.0's format, the player still arrives in the door", async () => {
  await pair([3, 5], [3, 0]);
  const run = until(await playtest('a'), 'down', 'b').wait(5);
  const back = await playBack({ ...run.scene.replay.recording(), version: 3 });
  expect(whereIs(back)).toEqual(['b', 3.5, 0.5]);
});
