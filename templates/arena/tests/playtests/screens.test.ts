import { beforeEach, expect, test } from 'vitest';
import { bootGame, playtest, type Playtest } from 'tickstart/test';
import { Chaser } from '../../src/entities/Chaser';
import { scores } from '../../src/scores';
import { fightUntil } from './bot';
import { addEnemy, emptyArena, hudOf, wordsIn } from './staging';

beforeEach(() => void scores.update((data) => (data.best = [])));

function loseLastLife(run: Playtest): Playtest {
  run.scene.lives = 1;
  addEnemy(run, Chaser, 0.3);
  return run.wait(2);
}

test('the HUD shows the lives, the score, the wave and the cards that were taken', async () => {
  const run = await playtest();
  fightUntil(run, () => run.scene.wave === 2 && run.scene.beaten > 0);
  const { lives, score, beaten, waveSize, ships } = run.scene;
  const hud = await hudOf(run);
  expect(wordsIn(hud)).toEqual(expect.arrayContaining([`${score}`, `Best ${score}`, 'Wave 2']));
  expect([hud.hearts.length, hud.waveBar.scaleX]).toEqual([lives, beaten / waveSize]);
  const icons = hud.loadouts[0].list as Phaser.GameObjects.Image[];
  expect(icons.map(({ texture }) => texture.key)).toEqual(['ship1', ships[0].upgrades[0].picture]);
});

test('two ships carry their names, in the colours of their hints', async () => {
  const run = await emptyArena(2);
  expect(wordsIn(run.scene)).toEqual(expect.arrayContaining(['P1', 'P2']));
  const texts = (await hudOf(run)).children.list as Phaser.GameObjects.Text[];
  const tags = run.scene.ships.map(({ tag }) => tag);
  const hints = tags.map((tag) => texts.find(({ text }) => text?.startsWith(`${tag.text} `)));
  expect(hints.map((hint) => hint?.style.color)).toEqual(tags.map(({ style }) => style.color));
  expect(tags[0].style.color).not.toBe(tags[1].style.color);
});

test('a finger is told of the two halves of the screen, and of no keys', async () => {
  const run = await emptyArena();
  const hints = async () => wordsIn(await hudOf(run)).filter((text) => /fly|fire/i.test(text));
  expect(await hints()).toEqual([expect.stringContaining('mouse')]);
  run.touch(['up', 'fireRight'], 5);
  expect(await hints()).toEqual([
    'Drag on this side\nto fly',
    'Drag on this side\nto aim and fire',
  ]);
});

test('a death is seen for two seconds, and then the table has the score', async () => {
  const run = await emptyArena();
  run.scene.score = 120;
  const { scene, ships, outcome } = loseLastLife(run).scene;
  expect([outcome, ships[0].visible]).toEqual(['lost', false]);
  const display = await bootGame();
  display.run(2000);
  expect(scene.isActive('Scores')).toBe(false);
  display.run(600);
  expect(wordsIn(scene.get('Scores'))).toEqual(expect.arrayContaining(['Game over', '120']));
});

test('a score of 0 is not listed', async () => {
  const { scene } = loseLastLife(await emptyArena()).scene;
  (await bootGame()).run(3000);
  expect(scores.data.best).toEqual([]);
  expect(wordsIn(scene.get('Scores'))).toContain('No scores yet');
});

test('a game that is quit keeps its score, once', async () => {
  const run = await playtest();
  fightUntil(run, () => run.scene.wave === 2);
  await playtest();
  expect(scores.data.best).toEqual([{ score: 60, wave: 1, players: 1 }]);
});
