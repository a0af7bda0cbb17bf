// What 0.2.0's own code stored after two wins and two new bindings. The samples never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_ID } from '../../src/config';
import { drawnGhost } from '../kit/ghosts/drawn';

const sample = (name) => readFileSync(`tests/services/storage/samples/${name}.json`, 'utf8');
localStorage.setItem(`${GAME_ID}:save`, sample('save-v1-0.2.0'));
const { playtest } = await import('../../tools/headless/playtest');
const { save, saves } = await import('../../src/systems/services/storage');
const { readProgress } = await import('../../src/systems/app/progress/file');
const { planLoad } = await import('../../src/systems/app/progress/load');
const { data } = JSON.parse(sample('save-v1-0.2.0'));

test('a save of 0.2.0 opens whole, and its bindings take effect', async () => {
  const { scene } = await playtest('1-first-steps');
  expect(save.data).toMatchObject(data);
  expect(scene.controls.bindings).toMatchObject(data.bindings);
  expect(saves.notices).toEqual([]);
});

test('version 1 of the progress file opens whole, with its ghosts', async () => {
  await playtest('1-first-steps', { save: {} });
  planLoad(await readProgress(new File([sample('progress-v1')], 'mine.json'))).carryOut();
  expect(save.data).toMatchObject(data);
  for (const level of ['1-first-steps', '2-slow-down']) {
    const { scene } = (await playtest(level)).wait(9);
    expect(drawnGhost(scene)).toBeDefined();
  }
});
