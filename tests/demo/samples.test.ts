// One sample of each stored format. They never change: a new format adds a sample and a migration.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_ID, METER } from '../../src/config';
import { drawnGhost } from '../kit/ghosts/drawn';

const sample = (name) => readFileSync(`tests/services/storage/samples/${name}.json`, 'utf8');
localStorage.setItem(`${GAME_ID}:save`, sample('save-v1'));
const { save, saves } = await import('../../src/systems/services/storage');
const { playtest } = await import('../../tools/headless/playtest');

test('version 1 of the save opens whole, and takes effect', async () => {
  expect(save.data).toEqual(JSON.parse(sample('save-v1')).data);
  const { scene } = await playtest('1-first-steps');
  expect(scene.controls.describe('{rotate} {slomo}')).toBe('X Space');
  expect(scene.audio.volumes.music).toBe(0.2);
  expect(saves.notices).toEqual([]);
});

test('version 1 of a ghost opens and moves', async () => {
  const ghost = JSON.parse(sample('ghost-v1'));
  ghost.data.levelHash = (await playtest('1-first-steps')).scene.level.hash;
  localStorage.setItem(`${GAME_ID}:ghost:1-first-steps`, JSON.stringify(ghost));
  const { scene } = (await playtest('1-first-steps')).wait(9);
  const { x, y, angle } = drawnGhost(scene);
  expect([x / METER, y / METER, angle]).toEqual([1.75, 2.5, 135].map((n) => expect.closeTo(n)));
});

test('a ghost from 0.4.0, which has looks and a pose every 50 ms, opens and moves', async () => {
  const stored = sample('ghost-v1-0.4.0');
  const { version } = (await playtest('2-slow-down')).scene.level;
  const ghost = stored.replaceAll(JSON.parse(stored).data.levelHash, version);
  localStorage.setItem(`${GAME_ID}:ghost:2-slow-down`, ghost);
  const { x, y, angle, texture } = drawnGhost((await playtest('2-slow-down')).wait(6).scene);
  expect([x / METER, y / METER, angle]).toEqual([3.75, 5.5, 90].map((n) => expect.closeTo(n)));
  expect(texture).toBe('player');
});
