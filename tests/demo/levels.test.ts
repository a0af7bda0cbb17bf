import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entities } from '../../src/entities';
import { watchReplay } from '../../src/systems/engine/replay';
import { levelNames } from '../../src/systems/services/assets/manifest';
import { readReplay, replayFiles } from '../../tools/headless/check.ts';
import { bootGame, playtest } from '../../tools/headless/playtest.ts';

test.each(levelNames)('standing at the start of %s is safe', async (level) => {
  const { scene } = (await playtest(level)).wait(30 * 60);
  expect([scene.outcome, scene.loop.tick]).toEqual(['playing', 30 * 60]);
});

test.each(replayFiles('tests/replays'))('%s is played at a human pace', async (file) => {
  const replay = readReplay(file);
  const display = await bootGame();
  const [scene] = await Promise.all([watchReplay(display.game, replay), display.settle()]);
  const changes = [];
  let [seconds, last] = [0, JSON.stringify(scene.actions.frame.strength)];
  for (let tick = 0; tick < replay.ticks; tick++) {
    seconds += scene.loop.slomo / replay.rate;
    scene.replay.fastForward(1);
    const input = JSON.stringify(scene.actions.frame.strength);
    if (input !== last) changes.push(seconds);
    last = input;
  }
  const spansOfSix = changes.slice(5).map((time, i) => time - changes[i]);
  expect(changes.length).toBeGreaterThan(0);
  expect(Math.min(...spansOfSix)).toBeGreaterThanOrEqual(1);
});

test('the Tiled project has a class for each entity', () => {
  const project = JSON.parse(readFileSync('public/assets/levels/levels.tiled-project', 'utf8'));
  const classes = project.propertyTypes.map(({ name }) => name);
  expect(classes.sort()).toEqual(Object.keys(entities).sort());
});
