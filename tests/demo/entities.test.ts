import { describe, expect, test } from 'vitest';
import { METER } from '../../src/config';
import { entities } from '../../src/entities';
import { Shot } from '../../src/entities/Shot';
import { bootGame } from '../../tools/headless/playtest.ts';
import { all, place, stage, tile } from './stage';

const { crate: Crate, exit: Exit, gate: Gate, gem: Gem, saw: Saw, turret: Turret } = entities;
const spot = ({ x, y }) => ({ x, y });

test('a gem is collected once, by touch', async () => {
  const { run, scene, add } = await stage();
  const gem = add(Gem, 5, 5);
  run.wait(30);
  expect(scene.gems).toEqual({ found: 0, total: 1 });
  run.hold('right', 60);
  expect(scene.gems).toEqual({ found: 1, total: 1 });
  expect(gem.active).toBe(false);
});

test('the exit is shut until the last gem, and a win stops the clock', async () => {
  const { run, scene, add } = await stage();
  add(Gem, 4, 5);
  add(Exit, 6, 5);
  add(Gem, 9, 5);
  run.hold('right', 55);
  expect([scene.gems.found, scene.outcome]).toEqual([1, 'playing']);
  run.hold('right', 17).hold('left', 36);
  expect(scene.outcome).toBe('won');
  const { elapsedMs } = scene;
  run.wait(20);
  expect(scene.elapsedMs).toBe(elapsedMs);
});

describe('a saw', () => {
  const points = [tile(5, 2), tile(8, 2), tile(8, 6)];

  test.each([
    ['polyline', 0, [tile(6, 2), tile(8, 6), tile(8, 5), tile(7, 2)]],
    ['polygon', 0, [tile(6, 2), tile(8, 6), tile(7.4, 5.2), tile(5, 2)]],
    ['polyline', 0.5, [tile(8, 5), tile(5, 2), tile(6, 2), tile(8, 4)]],
  ])('follows a %s from phase %d', async (shape, phase, expected) => {
    const { run, scene, add } = await stage();
    const saw = add(Saw, 0, 0, { shape, points, properties: { speed: 2, phase } });
    [1, 7, 8, 12].forEach((metres, i) => {
      run.wait(metres * 30 - scene.loop.tick);
      expect(saw.x).toBeCloseTo(expected[i].x);
      expect(saw.y).toBeCloseTo(expected[i].y);
    });
  });

  test('with no path stays put, and kills even a spinning square', async () => {
    const { run, scene, add } = await stage();
    const saw = add(Saw, 5, 5, { shape: 'point' });
    run.hold(['right', 'rotate'], 25);
    expect([spot(saw), scene.outcome]).toEqual([tile(5, 5), 'playing']);
    run.hold(['right', 'rotate'], 10);
    expect(scene.outcome).toBe('lost');
  });

  test('kills a square that stands on its path, and the level starts afresh', async () => {
    const { run, scene, add } = await stage();
    add(Gem, 4, 5);
    add(Saw, 0, 0, { shape: 'polyline', points: [tile(5, 2), tile(5, 8)] });
    run.hold('right', 24).hold('slomo', 30);
    expect([scene.gems.found, scene.outcome]).toEqual([1, 'lost']);
    run.wait(20);
    await (await bootGame()).settle();
    expect([scene.gems.found, scene.outcome]).toEqual([0, 'playing']);
    expect([scene.loop.tick, scene.loop.slomo]).toEqual([0, 1]);
    expect(spot(scene.player)).toEqual(tile(3, 5));
  });
});

describe('a turret', () => {
  const facingLeft = { angle: 180, properties: { every: 1, delay: 0.5 } };

  test('fires on time, and its shots end at a wall', async () => {
    const { run, scene, add } = await stage();
    add(Turret, 4, 7, facingLeft);
    const shotsAfter = (ticks) => all(run.wait(ticks).scene, Shot).length;
    expect([29, 1, 59, 1].map(shotsAfter)).toEqual([0, 1, 0, 1]);
    expect(scene.outcome).toBe('playing');
  });

  test('kills a square that does not spin', async () => {
    const { run, scene, add } = await stage();
    add(Turret, 9, 5, facingLeft);
    run.wait(85);
    expect(scene.outcome).toBe('lost');
  });

  test.each([10, 15, 30, 60, 240])(
    'falls to its batted shot at %i ticks a second',
    async (rate) => {
      const { run, scene, add } = await stage(rate);
      const turret = add(Turret, 9, 5, facingLeft);
      run.hold('rotate', rate * 1.5);
      expect(turret.active).toBe(true);
      run.hold('rotate', rate * 4);
      expect([turret.active, all(scene, Shot).length]).toEqual([false, 0]);
      run.hold('right', rate * 2);
      expect(scene.player.x).toBeGreaterThan(tile(10, 5).x);
      expect(scene.outcome).toBe('playing');
    },
  );

  test('cannot shoot through a crate', async () => {
    const { run, scene, add } = await stage();
    add(Turret, 9, 5, facingLeft);
    add(Crate, 5, 5);
    run.wait(300);
    expect(scene.outcome).toBe('playing');
  });
});

describe('a crate', () => {
  test.each([
    ['right', tile(4, 5), tile(6, 5)],
    ['left', tile(6, 5), tile(4, 5)],
    ['down', tile(5, 4), tile(5, 6)],
    ['up', tile(5, 6), tile(5, 4)],
  ])('slides one tile %s', async (direction, from, to) => {
    const { run, scene, add } = await stage();
    const crate = add(Crate, 5, 5);
    place(scene, from);
    run.hold(direction, 14).wait(30);
    expect(spot(crate)).toEqual(to);
  });

  test('stays where it is when only bumped', async () => {
    const { run, add } = await stage();
    const crate = add(Crate, 4, 5);
    run.hold('right', 6).wait(30);
    expect(spot(crate)).toEqual(tile(4, 5));
  });

  test('stops at a wall', async () => {
    const { run, add } = await stage();
    const crate = add(Crate, 3, 6);
    run.hold('down', 180);
    expect(spot(crate)).toEqual(tile(3, 8));
  });

  test.each(['crate', 'gate'])('stops at a %s', async (kind) => {
    const { run, add } = await stage();
    const [crate, other] = [add(Crate, 4, 5), add(entities[kind], 7, 5)];
    run.hold('right', 180);
    expect([spot(crate), spot(other)]).toEqual([tile(6, 5), tile(7, 5)]);
  });
});

test('a gate opens for good under a crate on its own plate, and not under the square', async () => {
  const { run, scene, player, add } = await stage();
  const gate = add(Gate, 3, 3, { properties: { plate: tile(6, 5) } });
  const other = add(Gate, 3, 8, { properties: { plate: tile(6, 7) } });
  place(scene, tile(6, 5));
  run.hold('left', 36).hold('up', 60);
  expect(player.body.top).toBeCloseTo(4 * METER);

  add(Crate, 5, 5);
  run.hold('down', 14).hold('right', 90);
  expect([gate.active, other.active]).toEqual([false, true]);
  place(scene, tile(3, 5));
  run.hold('up', 60);
  expect(player.body.top).toBeCloseTo(2 * METER);
});

test('the slomo meter drains while held, stays empty until let go, and refills', async () => {
  const { run, scene, player } = await stage();
  run.hold('slomo', 66);
  expect(scene.loop.slomo).toBe(3);
  expect(player.slomo.charge).toBeCloseTo(0.5);
  run.hold('slomo', 200);
  expect([scene.loop.slomo, player.slomo.charge]).toEqual([1, 0]);
  run.wait(48);
  expect(player.slomo.charge).toBeCloseTo(0.5);
  run.hold('slomo', 1);
  expect(scene.loop.slomo).toBe(3);
  run.wait(200);
  expect([scene.loop.slomo, player.slomo.charge]).toEqual([1, 1]);
});
