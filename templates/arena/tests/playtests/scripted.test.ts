import { expect, test, vi } from 'vitest';
import { flash } from 'tickstart';
import { playBack, playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { Charger } from '../../src/entities/Charger';
import { Chaser } from '../../src/entities/Chaser';
import { Gunner } from '../../src/entities/Gunner';
import { planWave } from '../../src/waves';
import { fightUntil } from './bot';
import { addEnemy, emptyArena } from './staging';

// An effect leaves no trace in the game, so a test can only see that it was asked for.
vi.mock(import('tickstart'), async (load) => {
  const real = await load();
  return { ...real, flash: vi.fn(real.flash) };
});

test('good play clears four waves with a handful of bullets used again and again, and replays', async () => {
  const run = await playtest();
  fightUntil(run, () => run.scene.wave === 5);
  expect([run.scene.wave, run.scene.outcome]).toEqual([5, 'playing']);
  expect(run.scene.enemies.getLength()).toBe(0);
  expect(run.scene.bullets.getLength()).toBeLessThan(30);
  expect((await playBack(run.scene.replay.recording())).divergence).toBe('');
});

test('each of the first three waves brings a new kind of enemy', async () => {
  await playtest();
  const kinds = [1, 2, 3].map((wave) => new Set(planWave(wave, 1).kinds));
  expect(kinds).toEqual([
    new Set([Chaser]),
    new Set([Chaser, Charger]),
    new Set([Chaser, Charger, Gunner]),
  ]);
});

test('a chaser follows the ship', async () => {
  const run = await emptyArena();
  const chaser = addEnemy(run, Chaser, 6);
  const { x, y } = chaser;
  run.hold('up', 60);
  expect([chaser.x < x - METER, chaser.y < y - 0.3 * METER]).toEqual([true, true]);
});

test.each([
  ['hits a ship that stays in it', [], 2],
  ['misses a ship that leaves it', ['up'], 3],
] as const)('a charger shows its lane first, and %s', async (_what, keys, lives) => {
  const run = await emptyArena();
  const charger = addEnemy(run, Charger, 5);
  run.wait(80);
  expect([charger.lane.visible, run.scene.lives]).toEqual([true, 3]);
  run.hold([...keys], 20).wait(60);
  expect(run.scene.lives).toBe(lives);
});

test('a gunner keeps its distance, and its spit costs a life', async () => {
  const run = await emptyArena();
  const gunner = addEnemy(run, Gunner, 6).setY(run.scene.ships[0].y - METER);
  run.wait(220);
  expect(gunner.x - run.scene.ships[0].x).toBeGreaterThan(4 * METER);
  expect(run.scene.lives).toBe(2);
});

test('a hit flashes an enemy and knocks it back, and the last one scores', async () => {
  const run = await emptyArena();
  const chaser = addEnemy(run, Chaser, 3);
  run.hold('fireRight', 1).wait(10);
  expect(chaser.health).toBe(1);
  expect(vi.mocked(flash).mock.lastCall?.[0] === chaser).toBe(true);
  expect(chaser.body.velocity.x).toBeGreaterThan(METER);
  run.hold('fireRight', 30);
  expect([chaser.active, run.scene.score]).toEqual([false, 10]);
});

test('a piercing bullet hits each of two enemies once, and stops at the second', async () => {
  const run = await emptyArena();
  run.scene.ships[0].pierce = 1;
  const chasers = [3, 5, 7].map((metres) => addEnemy(run, Chaser, metres));
  run.hold('fireRight', 1).wait(40);
  expect(chasers.map(({ health }) => health)).toEqual([1, 1, 2]);
});

test('a ram costs a life and knocks the ship back, and then it is safe for a moment', async () => {
  const run = await emptyArena();
  const [ship] = run.scene.ships;
  const { x } = ship;
  addEnemy(run, Chaser, 0.3);
  run.wait(20);
  expect([run.scene.lives, ship.shield.alpha]).toEqual([2, 1]);
  expect(ship.x).toBeLessThan(x - 0.5 * METER);
  addEnemy(run, Chaser, 0.3);
  expect(run.wait(90).scene.lives).toBe(2);
  expect(run.wait(20).scene.lives).toBe(1);
});

test('two players move and fire on their own', async () => {
  const run = await emptyArena(2);
  run.hold(['up', '2:down', '2:fireLeft'], 12);
  const [first, second] = run.scene.ships;
  expect(second.y - first.y).toBeGreaterThan(METER);
  const bullets = run.scene.bullets.getMatching('active', true);
  expect(bullets.map(({ texture }) => texture.key)).toEqual(['bullet2']);
});
