import { expect, test } from 'vitest';
import { levels } from 'tickstart';
import { playtest } from 'tickstart/test';
import { METER } from '../../src/config';

/** The cave, with the player dropped at a place in metres. */
const inCave = (x, y) =>
  playtest('1-summit.cave', { data: { at: { x: x * METER, y: y * METER } } });

test('rooms are not listed as levels', () => {
  expect(levels()).toEqual(['1-summit']);
});

test.each([
  [3, true],
  [10, false],
])('a jump %i ticks after running off an edge counts: %s', async (late, counts) => {
  const run = await playtest('1-summit', { data: { at: { x: 30.5 * METER, y: 6.5 * METER } } });
  const { body } = run.wait(5).scene.player;
  while (body.blocked.down) run.hold('left', 1);
  run.wait(late).hold('jump', 2);
  expect(body.velocity.y < 0).toBe(counts);
});

test.each([
  [2, true],
  [5, false],
])('a jump pressed %i m above the ground counts on landing: %s', async (height, counts) => {
  const run = await playtest('1-summit', { data: { at: { x: 4 * METER, y: 2 * METER } } });
  const { body } = run.wait(1).scene.player;
  while (body.bottom < (10 - height) * METER) run.wait(1);
  while (!body.blocked.down) run.hold('jump', 1);
  run.hold('jump', 2);
  expect(body.velocity.y < 0).toBe(counts);
});

test('a door leads to the door that leads back, and a restart to the first room', async () => {
  const run = await inCave(17.5, 3.5);
  run.wait(5).hold('up', 1).wait(20);
  expect(run.scene.level.name).toBe('1-summit.peak');
  expect(run.scene.startData).toEqual({ level: '1-summit' });
  run.hold('up', 1).wait(20);
  expect([run.scene.level.name, run.scene.player.x]).toEqual(['1-summit.cave', 17.5 * METER]);
});

test('the ladder goes up through a ledge, and down again', async () => {
  const run = await inCave(26.5, 10.5);
  const { body } = run.hold('up', 150).wait(20).scene.player;
  expect(body.bottom).toBeCloseTo(4 * METER);
  run.hold('down', 60).wait(60);
  expect(body.bottom / METER).toBeCloseTo(8, 0);
});

test('spikes send the player back to the checkpoint, and the clock goes on', async () => {
  const run = await inCave(9.5, 12.5);
  run.wait(5).scene.player.body.reset(17 * METER, 13.5 * METER);
  run.wait(90);
  expect([run.scene.player.x, run.scene.outcome]).toEqual([9.5 * METER, 'playing']);
  expect(run.scene.elapsedMs).toBeGreaterThan(run.scene.loop.ms);
});

test.each([
  [3, true],
  [30, true],
  [60, false],
])('a stick %i° off upright keeps to the ladder: %s', async (degrees, keeps) => {
  const run = (await inCave(26.5, 10.5)).hold('up', 20);
  const { controls, player } = run.scene;
  controls.push('up', Math.cos((degrees * Math.PI) / 180));
  controls.push('right', Math.sin((degrees * Math.PI) / 180));
  run.pass(60);
  expect(player.x === 26.5 * METER).toBe(keeps);
});

test.each([
  ['Space', (run) => run.press('Space')],
  ['Enter', (run) => run.press('Enter')],
  ['a click', (run) => run.click({ x: -800, y: 400 })],
])('%s goes on from what the owl says', async (_name, goOn) => {
  const run = await playtest('1-summit', { data: { at: { x: 6.5 * METER, y: 9.5 * METER } } });
  run.wait(5).hold('up', 1).wait(200);
  expect(run.scene.sys.isPaused()).toBe(true);
  goOn(run);
  expect(run.scene.sys.isActive()).toBe(true);
});
