import { beforeEach, expect, test } from 'vitest';
import { GAME_ID, METER } from '../../src/config';
import { entities } from '../../src/entities';
import { save, saves } from '../../src/systems/services/storage';
import { bestMs } from '../../src/systems/kit/play/progress';
import { readReplay } from '../../tools/headless/check.ts';
import { playBack, playtest } from '../../tools/headless/playtest.ts';
import { drawnGhost } from '../kit/ghosts/drawn';
import { stage } from './stage';

const LEVEL = '1-first-steps';
const KEY = `${GAME_ID}:ghost:${LEVEL}`;
const { localStorage } = window;

beforeEach(async () => {
  await playtest(LEVEL);
  save.update((data) => (data.bestMs = {}));
  localStorage.clear();
  saves.stores.delete(`ghost:${LEVEL}`); // or its memory would outlive storage
});

/** Waits, then walks right to an exit. Returns the square's x at each tick. */
async function winAfter(ticks) {
  const { run, scene, player, add } = await stage();
  add(entities.exit, 9, 5);
  const track = [player.x];
  while (scene.outcome === 'playing' && track.length < 300) {
    run.hold(track.length > ticks ? 'right' : [], 1);
    track.push(player.x);
  }
  expect(scene.outcome).toBe('won');
  return track;
}

async function race() {
  const run = await playtest(LEVEL);
  return { run, ghost: drawnGhost(run.scene) };
}

test('there is no ghost until a win stores one', async () => {
  const { run, ghost } = await race();
  run.hold('right', 30).scene.lose();
  expect([ghost, localStorage.getItem(KEY)]).toEqual([undefined, null]);
  await winAfter(0);
  expect(JSON.parse(localStorage.getItem(KEY)).data.ms).toBe(bestMs(LEVEL));
  expect((await race()).ghost).toBeDefined();
});

test('the ghost follows the best run, then goes', async () => {
  await winAfter(60);
  const best = await winAfter(30);
  await winAfter(90);
  const { run } = await race();
  for (const x of best.slice(0, -8)) {
    expect(Math.abs(drawnGhost(run.scene).x - x)).toBeLessThan(0.2 * METER);
    run.wait(1);
  }
  run.wait(10);
  expect(drawnGhost(run.scene)).toBeUndefined();
});

test('a changed level drops the ghost and keeps the best time', async () => {
  await winAfter(0);
  const best = bestMs(LEVEL);
  const stored = JSON.parse(localStorage.getItem(KEY));
  stored.data.levelHash = 'an earlier version';
  localStorage.setItem(KEY, JSON.stringify(stored));
  expect((await race()).ghost).toBeUndefined();

  await winAfter(60);
  expect((await race()).ghost).toBeDefined();
  expect(bestMs(LEVEL)).toBe(best);
});

test('a ghost from 0.2.0 is kept, and a newer one goes when only an outline has changed', async () => {
  await winAfter(0);
  const { hash } = (await race()).run.scene.level;
  const stored = JSON.parse(localStorage.getItem(KEY));
  const { ms, poses } = stored.data;
  expect(stored.data.levelHash).not.toBe(hash);
  for (const [levelHash, isShown] of [
    [hash, true],
    [`${hash}+other outlines`, false],
  ]) {
    localStorage.setItem(KEY, JSON.stringify({ ...stored, data: { ms, poses, levelHash } }));
    expect((await race()).ghost !== undefined).toBe(isShown);
  }
});

test('a win in playback stores nothing', async () => {
  const { scene } = await playBack(readReplay(`tests/replays/${LEVEL}.replay.json`));
  expect(scene.outcome).toBe('won');
  expect([localStorage.length, bestMs(LEVEL)]).toEqual([0, undefined]);
});
