// The clock of a game with levels and no journey.
import { expect, test } from 'vitest';
import { Land, land, room, thing } from './land';
import { bestMs, save } from '../../../src/systems';
import { bootGame, playBack, playtest } from '../../../tools/headless';

const ONLY = room(['###', '#.#', '###'], thing(1, 'player', 1, 1));
const MAPS = { '1.tmx': ONLY, '1.cellar.tmx': ONLY, '2.tmx': ONLY };

/** Plays for a second, has the scene's own code act, and returns the clock where that leads. */
async function clockAfter(run, act) {
  const { scene } = run.wait(59);
  scene.time.delayedCall(1, () => act(scene));
  await run.wait(1).follow();
  return Math.round(scene.elapsedMs);
}

const goTo = (level) => (scene) => scene.loop.goTo('Land', { level });
const restart = (level) => (scene) => scene.scene.restart(level && { level });
const after = (outcome, act) => (scene) => act(Object.assign(scene, { outcome, endedMs: 1000 }));

test.each([
  ['goTo a room', goTo('1.cellar'), 1000],
  ['goTo another map', goTo('2'), 1000],
  ['a restart in a room', restart('1.cellar'), 1000],
  ['a restart', restart(), 0],
  ['a restart that names the same level', restart('1'), 0],
  ['a restart after a loss', after('lost', restart('2')), 0],
  ['goTo after a win', after('won', goTo('2')), 0],
  ['a restart after a win', after('won', restart('2')), 0],
])('%s', async (_name, act, ms) => {
  await land(MAPS);
  expect(await clockAfter(await playtest('1'), act)).toBe(ms);
});

test('the best time is that of all the rooms, and a run that was left a clock replays', async () => {
  await land(MAPS);
  const run = await playtest('1', { save: {} });
  await clockAfter(run, restart('1.cellar'));
  await clockAfter(run, restart());
  await clockAfter(run, restart('1'));
  const replay = run.wait(60).scene.replay.recording();
  run.scene.win();
  expect([bestMs('1'), Object.keys(save.data.bestMs)]).toEqual([4000, ['1']]);
  await playtest('2');
  expect((await playBack(replay)).scene.elapsedMs).toBe(4000);
});

test("a game's own init and preload need no call of super", async () => {
  const calls = [];
  class Own extends Land {
    init = ({ level }) => calls.push(level);
    preload() {
      calls.push('preload');
    }
  }
  await land(MAPS);
  (await bootGame()).game.scene.add('Own', Own);
  const { scene } = await playtest('2', { scene: 'Own' });
  expect([scene.level.name, scene.outcome, calls]).toEqual(['2', 'playing', ['2', 'preload']]);
});
