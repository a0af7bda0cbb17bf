import { expect, test } from 'vitest';
import { playBack, playtest, readReplay } from 'tickstart/test';
import { countTaken } from '../../src/coins';
import { METER } from '../../src/config';
import { Bat } from '../../src/entities/Bat';
import { Beetle } from '../../src/entities/Beetle';
import { Coin } from '../../src/entities/Coin';

const all = (run, Kind) => run.scene.children.list.filter((it) => it instanceof Kind && it.active);
const moveTo = (run, { x, y }) => run.scene.player.body.reset(x, y);
const SPIKES = { x: 23 * METER, y: 10.5 * METER };

function dieAndComeBack(run) {
  moveTo(run, SPIKES);
  expect(run.wait(2).scene.outcome).toBe('lost');
  expect(run.wait(90).scene.outcome).toBe('playing');
}

test('a coin is taken once, and stays taken through a death and a door', async () => {
  const run = (await playtest('1-summit')).wait(1);
  const coins = all(run, Coin);
  moveTo(run, coins[0]);
  const tally = () => [countTaken(run.scene.coins), all(run, Coin).length];
  run.wait(2);
  expect(tally()).toEqual([1, coins.length - 1]);

  dieAndComeBack(run);
  expect(tally()).toEqual([1, coins.length - 1]);

  for (const room of ['1-summit.cave', '1-summit']) {
    run.scene.enter(room);
    expect(run.wait(30).scene.level.name).toBe(room);
  }
  expect(tally()).toEqual([1, coins.length - 1]);
});

test('a restart puts the coins back', async () => {
  const run = (await playtest('1-summit')).wait(1);
  moveTo(run, all(run, Coin)[0]);
  dieAndComeBack(run.wait(2));
  expect(countTaken(run.scene.coins)).toBe(1);
  run.scene.scene.restart(run.scene.startData);
  await run.follow();
  expect(countTaken(run.wait(1).scene.coins)).toBe(0);
});

test('every coin can be reached', async () => {
  const { scene } = await playBack(readReplay('tests/replays/1-summit.replay.json'));
  expect(new Set(Object.values(scene.coins))).toEqual(new Set([true]));
});

test('a beetle walks to and fro, facing the way that it goes', async () => {
  const run = (await playtest('1-summit')).wait(1);
  const [beetle] = all(run, Beetle);
  const start = beetle.x;
  run.wait(120);
  expect([Math.round((beetle.x - start) / METER), beetle.flipX]).toEqual([-3, true]);
  run.wait(240);
  expect([Math.round((beetle.x - start) / METER), beetle.flipX]).toEqual([-3, false]);
});

test.each([{ Kind: Beetle }, { Kind: Bat }])(
  'a $Kind.name is deadly from the side',
  async ({ Kind }) => {
    const run = (await playtest('1-summit.peak')).wait(1);
    const [enemy] = all(run, Kind);
    moveTo(run, { x: enemy.x - METER / 2, y: enemy.body.bottom - METER / 2 });
    expect([run.wait(2).scene.outcome, enemy.active]).toEqual(['lost', true]);
  },
);

test.each([
  { Kind: Beetle, speed: 1 },
  { Kind: Beetle, speed: 40 },
  { Kind: Bat, speed: 1 },
  { Kind: Bat, speed: 40 },
])('a fall on a $Kind.name at $speed m/s flattens it', async ({ Kind, speed }) => {
  const run = (await playtest('1-summit.peak')).wait(1);
  const [enemy] = all(run, Kind);
  const { body } = run.scene.player;
  moveTo(run, { x: enemy.x, y: enemy.body.top - METER });
  body.setVelocityY(speed * METER);
  while (enemy.active && run.scene.outcome === 'playing' && !body.blocked.down) run.wait(1);
  expect([run.scene.outcome, enemy.active]).toEqual(['playing', false]);
  expect(body.velocity.y).toBeLessThan(0);
});
