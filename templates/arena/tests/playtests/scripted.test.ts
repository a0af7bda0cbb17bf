import { expect, test } from 'vitest';
import { playtest } from 'tickstart/test';
import { scores } from '../../src/scenes/ScoresScene';
import { fightUntil } from './bot';

test('good aim clears three waves, with a handful of bullets used again and again', async () => {
  const run = await playtest();
  fightUntil(run, 4);
  expect([run.scene.wave, run.scene.outcome]).toEqual([4, 'playing']);
  expect(run.scene.enemies.getLength()).toBe(0);
  expect(run.scene.bullets.getLength()).toBeLessThan(30);
});

test('two players move and fire on their own', async () => {
  const run = await playtest({ data: { players: 2 } });
  run.hold(['up', '2:down', '2:fireLeft'], 10);
  const [first, second] = run.scene.ships;
  expect(second.y - first.y).toBeGreaterThan(first.displayHeight);
  expect(run.scene.bullets.getChildren()).toHaveLength(1);
});

test('a player who stops firing loses, and the score is in the table', async () => {
  const run = await playtest();
  fightUntil(run, 2);
  run.wait(1200);
  expect(run.scene.outcome).toBe('lost');
  expect(scores.data.best).toContainEqual({ score: 50, wave: 2, players: 1 });
});

test('a game that is quit keeps its score, once', async () => {
  scores.update((data) => (data.best = []));
  const run = await playtest();
  fightUntil(run, 2);
  await playtest();
  expect(scores.data.best).toEqual([{ score: 50, wave: 1, players: 1 }]);
});

test('clicks that go on as the upgrades open choose none, and one after a lull does', async () => {
  const run = (await playtest()).wait(10);
  run.scene.time.delayedCall(0, () => run.scene.scene.pause().launch('Upgrade'));
  run.wait(2);
  for (let shots = 0; shots < 5; shots++) run.click({ x: 0, y: -100 }).wait(10);
  expect(run.scene.wave).toBe(1);
  run.wait(30).click({ x: 0, y: -100 });
  expect(run.scene.wave).toBe(2);
});
