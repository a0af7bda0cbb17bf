import { expect, test } from 'vitest';
import { save } from '../../src/systems/services/storage';
import { readReplay } from '../../tools/headless/check.ts';
import { playBack, playtest } from '../../tools/headless/playtest.ts';

test.each(['7-first-steps', 'old/1-first-steps', 'baby-steps'])(
  'a replay of what was then %s plays',
  async (level) => {
    const replay = readReplay('tests/replays/1-first-steps.replay.json');
    const { scene, divergence } = await playBack({ ...replay, data: { level } });
    expect([scene.level.name, scene.outcome, divergence]).toEqual(['1-first-steps', 'won', '']);
  },
);

test('a replay of the demo holds whatever the settings', async () => {
  const run = (await playtest('1-first-steps')).hold(['right', 'slomo'], 70).hold('rotate', 20);
  const replay = run.scene.replay.recording();
  save.update((data) =>
    Object.assign(data, {
      reducedMotion: true,
      bindings: { right: { keyboard: ['KeyX'], gamepad: [] } },
    }),
  );
  expect((await playBack(replay)).divergence).toBe('');
  save.update((data) => (data.bindings = {}));
});

test("the demo's clock and saws begin afresh at a restart, though time goes on", async () => {
  const run = (await playtest('2-slow-down')).wait(30);
  const look = ({ elapsedMs, children }) => [
    elapsedMs,
    children.list.filter(({ body }) => body).map(({ x, y }) => [x, y]),
  ];
  const first = look(run.scene);
  run.scene.scene.restart();
  expect(look((await run.follow()).wait(30).scene)).toEqual(first);
  expect(run.scene.time.now).toBeGreaterThanOrEqual(1000);
});

test('a ghost is no part of a replay', async () => {
  const run = (await playtest('1-first-steps')).wait(600);
  run.scene.win();
  const replay = (await playtest('1-first-steps')).wait(60).scene.replay.recording();
  expect(Object.keys(replay.observed).filter((name) => !/^save$|fields$/.test(name))).toEqual([]);
});
