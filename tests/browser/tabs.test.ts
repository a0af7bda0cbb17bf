// One game, open in two tabs.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { GAME_ID } from '../../src/config.ts';
import { launchQuick } from './launch.ts';
import { hostZip, Player } from './player.ts';

const [host, browser] = [await hostZip(), await launchQuick()];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

async function twoTabs() {
  const context = await browser.newContext();
  const open = async () => {
    const player = await Player.open(await context.newPage(), host.pageUrl('game'));
    await player.click(0, 0);
    await player.reach('Menu');
    return player;
  };
  return [await open(), await open()];
}

async function choose(player, ...labels) {
  for (const label of labels) {
    const { index } = await player.item(label);
    await player.read((index) => void window.menu().select(index), index);
    await player.press('Enter');
    await player.step(300);
  }
}

async function win(player, ms) {
  await player.read(() => void window.game.events.emit('focus')); // losing it to the other tab pauses
  await player.startLevel();
  await player.read((ticks) => {
    const { Game } = window.game.scene.keys;
    Game.loop.advance(ticks - Game.loop.tick);
    Game.win();
    window.step(1500);
  }, ms * 0.06);
}

const shows = (player, words) =>
  player.until(
    (words) =>
      window.game.scene.keys[window.active()].children.list.some(({ text }) =>
        text?.includes(words),
      ),
    words,
  );
const stored = (player, name) =>
  player.read((key) => JSON.parse(localStorage.getItem(key))?.data, `${GAME_ID}:${name}`);

test("a write that failed is laid over the other tab's, and undoes none of it", async () => {
  const [a, b] = await twoTabs();
  await a.read(() => {
    const { setItem } = Storage.prototype;
    window.mend = () => void (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await win(a, 9000);
  await choose(a, 'Quit', 'Settings');
  await a.press('ArrowLeft');
  await win(b, 4000);
  await a.until((key) => localStorage.getItem(key), `${GAME_ID}:ghost:1-first-steps`);

  await a.read(() => {
    window.mend();
    window.game.events.emit('hidden');
  });
  expect(await stored(a, 'save')).toMatchObject({ master: 0.7, bestMs: { '1-first-steps': 4000 } });
  expect(await stored(a, 'ghost:1-first-steps')).toMatchObject({ ms: 4000 });
  await b.until(() => window.game.scene.keys.Menu.audio.volumes.master === 0.7);
  expect([...a.errors, ...b.errors]).toEqual([]);
});

test('an open screen follows the other tab', async () => {
  const [a, b] = await twoTabs();
  await choose(a, 'Levels');
  await win(b, 4000);
  await shows(a, '0:04.00');
  expect(await a.read(() => window.menu().items.filter(({ choose }) => choose).length)).toBe(2);

  await a.press('Escape');
  await choose(a, 'Settings', 'Keyboard');
  await choose(b, 'Quit', 'Settings', 'Keyboard', 'Spin');
  await b.press('k');
  await a.until(() => window.menu().scene.children.list.some(({ text }) => text === 'K'));
  for (const player of [a, b]) await player.press('Escape');
  await choose(b, 'Language');
  await shows(a, 'Настройки');
});

test('a file is loaded after a question, reaches the other tab, and is undone', async () => {
  const [a, b] = await twoTabs();
  await win(b, 4000);
  await choose(b, 'Quit', 'Levels');
  await choose(a, 'Settings');
  const chooser = a.page.waitForEvent('filechooser');
  await choose(a, 'Load progress');
  const text = readFileSync('tests/services/storage/samples/progress-v1.json', 'utf8');
  const buffer = Buffer.from(text.replace('\\"ru\\"', '\\"en\\"'));
  await (await chooser).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await a.reach('ProgressQuestion');
  await shows(a, '0:04.00  ›  0:00.50');
  await a.step(400);
  await choose(a, 'Load, with');
  await shows(b, '0:00.70');

  await choose(a, 'Undo the last');
  await a.reach('ProgressQuestion');
  await a.step(400);
  await choose(a, 'Undo, with');
  await shows(b, '0:04.00');
  expect(await stored(a, 'ghost:1-first-steps')).toMatchObject({ ms: 4000 });
  // It is emptied and not removed, or the other tab would take it for a loss and put it back.
  expect(await stored(a, 'ghost:2-slow-down')).toEqual({ levelHash: '', ms: 0, poses: [] });
});
