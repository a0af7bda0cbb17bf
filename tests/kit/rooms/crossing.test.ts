import { expect, test } from 'vitest';
import { land, METER, room, thing } from './land';
import { Entity, Trigger } from '../../../src/systems';
import { playtest } from '../../../tools/headless';

const OPEN = Array(7).fill('.......');
const WALLED = Array(7).fill('...#...');

/** A small body at x = 1.5 m, and a thin upright trigger at `line` m. */
async function start({ lines = OPEN, line = 3 } = {}) {
  await land({ 'a.tmx': room(lines, thing(1, 'player', 0, 6)) });
  const run = await playtest('a');
  const { scene } = run;
  const dart = new Entity(scene, { x: 1.5 * METER, y: 2 * METER }, 'gem', 0.1);
  const trigger = new Trigger(scene, { x: line * METER, y: 2 * METER, width: 1, height: METER });
  const heard = [];
  const first = scene.loop.tick;
  for (const event of ['enter', 'leave']) {
    trigger.on(event, () => heard.push(`${event} ${scene.loop.tick - first}`));
  }
  return { run, scene, dart, trigger, heard };
}

test('a body that jumps a trigger enters it, and leaves a tick later', async () => {
  const { run, dart, trigger, heard } = await start();
  dart.setVelocityX(60 * METER);
  run.wait(2);
  expect([dart.x / METER, trigger.has(dart)]).toEqual([3.5, true]);
  run.wait(5);
  expect(heard).toEqual(['enter 2', 'leave 3']);
});

test('a body that stops in a trigger for one tick leaves in the next', async () => {
  const { run, dart, heard } = await start({ line: 3.5 });
  dart.setVelocityX(60 * METER);
  run.wait(5);
  expect(heard).toEqual(['enter 2', 'leave 3']);
});

test('a body that passes beside a trigger is not heard', async () => {
  const { run, dart, heard } = await start();
  dart.setVelocity(180 * METER, 90 * METER);
  run.wait(3);
  expect(heard).toEqual([]);
});

test.each([
  ['setPosition', (dart) => dart.setX(5 * METER)],
  ['body.reset', (dart) => dart.body.reset(5 * METER, dart.y)],
  ['refreshBody', (dart) => dart.setX(4 * METER).refreshBody()],
  ["the body's own x", (dart) => (dart.body.x = 5 * METER)],
])('a teleport by %s crosses nothing', async (_name, teleport) => {
  const { run, scene, dart, heard } = await start();
  dart.setVelocityX(6 * METER);
  scene.events.once('update', () => teleport(dart)); // after the physics has stepped
  run.wait(5);
  expect([dart.x > 3.5 * METER, heard]).toEqual([true, []]);
});

test('a fast body that is reset just beyond a trigger crosses nothing', async () => {
  const { run, scene, dart, heard } = await start();
  dart.setVelocityX(60 * METER);
  scene.events.once('update', () => dart.body.reset(3.2 * METER, dart.y));
  run.wait(3);
  expect([dart.x / METER, heard]).toEqual([expect.closeTo(3.2), []]);
});

test('a trigger in a wall does not hear a body that `update` puts back out of the wall', async () => {
  const { run, scene, dart, heard } = await start({ lines: WALLED, line: 3.05 });
  dart.setVelocityX(12 * METER);
  scene.events.on('update', () => scene.physics.collide(dart, scene.level.walls));
  run.wait(12);
  expect([dart.body.right / METER, heard]).toEqual([expect.closeTo(3), []]);
});

test.each([
  ['a line', { shape: 'polyline', points: [1, 3].map((y) => ({ x: y * METER, y: y * METER })) }],
  ['a small ellipse', { shape: 'ellipse', width: 4, height: 4 }],
  ['a turned rectangle', { width: METER, height: 1, angle: 60 }],
])('%s is crossed at any speed', async (_name, shape) => {
  const { run, scene, dart } = await start();
  const area = { x: 2 * METER, y: 2 * METER, width: 0, height: 0, ...shape };
  let entries = 0;
  new Trigger(scene, area).on('enter', () => entries++);
  const speeds = [30, 77, 200, 1000];
  for (const speed of speeds) {
    dart.body.reset(0.3 * METER, 2 * METER);
    dart.setMaxVelocity(Infinity).setVelocityX(speed * METER);
    run.wait(8);
  }
  expect(entries).toBe(speeds.length);
});
