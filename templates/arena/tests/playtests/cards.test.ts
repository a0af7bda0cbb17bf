import { expect, test } from 'vitest';
import type { Playtest } from 'tickstart/test';
import type { Card } from '../../src/entities/Card';
import { Chaser } from '../../src/entities/Chaser';
import { deal, UPGRADES } from '../../src/upgrades';
import { cardsOf } from './bot';
import { addEnemy, emptyArena, wordsIn } from './staging';

/** Clears a wave of one enemy with the mouse, and waits for the cards. */
async function atTheCards(players = 1): Promise<Playtest> {
  const run = await emptyArena(players);
  run.scene.waveSize = 1;
  const chaser = addEnemy(run, Chaser, 3);
  run.drag(chaser, chaser, 40);
  for (let tick = 0; tick < 200 && cardsOf(run).length === 0; tick++) run.wait(1);
  return run;
}

test('a cleared wave deals three cards, each with a picture and a name of its own', async () => {
  const run = await atTheCards();
  const cards = cardsOf(run);
  expect(new Set(cards.map(({ upgrade }) => upgrade)).size).toBe(3);
  for (const { list, upgrade, scene } of cards) {
    const pictures = list.filter(({ type }) => type === 'Image') as Phaser.GameObjects.Image[];
    expect(pictures.map(({ texture }) => texture.key)).toEqual([upgrade.picture]);
    expect(wordsIn(scene)).toContain(upgrade.name());
  }
});

const WAYS: Record<string, (run: Playtest, card: Card) => unknown> = {
  'the mouse': (run, card) => run.click(card),
  'a finger': (run, card) => run.tap(card),
  // The first press only shows the focus, if the mouse was in use.
  'the keys': (run) => run.press('ArrowRight', 'ArrowRight', 'Enter'),
};

test.each(Object.keys(WAYS))('a card is taken with %s, and the next wave begins', async (way) => {
  const run = (await atTheCards()).wait(40);
  const card = cardsOf(run)[2];
  WAYS[way](run, card);
  run.wait(40);
  expect([run.scene.ships[0].upgrades, run.scene.wave]).toEqual([[card.upgrade], 2]);
});

test('two players take a card each, and a double click takes only one', async () => {
  const run = await atTheCards(2);
  for (const ship of run.scene.ships) {
    const [card] = cardsOf(run.wait(40));
    expect(wordsIn(card.scene)).toContain(`Player ${ship.player.number}, take a card`);
    expect([ship.upgrades, run.scene.wave]).toEqual([[], 1]);
    run.click(card).wait(8).click(card).wait(30);
    expect(ship.upgrades).toEqual([card.upgrade]);
  }
  expect(run.scene.wave).toBe(2);
});

test('clicks that go on as the cards open choose none, and one after a lull does', async () => {
  const run = await atTheCards();
  const [card] = cardsOf(run);
  for (let shots = 0; shots < 5; shots++) run.click(card).wait(10);
  expect(run.scene.ships[0].upgrades).toEqual([]);
  run.wait(30).click(card);
  expect(run.scene.ships[0].upgrades).toEqual([card.upgrade]);
});

test('a ship is not dealt what it has enough of', async () => {
  const [ship] = (await emptyArena()).scene.ships;
  for (const upgrade of UPGRADES) for (let i = 0; i < (upgrade.limit ?? 0); i++) ship.take(upgrade);
  expect(deal(ship).map(({ picture }) => picture)).toEqual(['heart']);
});
