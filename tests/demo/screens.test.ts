import { afterEach, expect, test } from 'vitest';
import { closeScreens, currentRun } from '../../src/systems/services/scenes';
import { save } from '../../src/systems/services/storage';
import { bootGame, playtest } from '../../tools/headless/playtest';
import { tap } from '../probe';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;

const active = () =>
  game.scene
    .getScenes()
    .map(({ scene }) => scene.key)
    .filter((key) => !['Overlay', 'Hud'].includes(key))
    .join();
const texts = (key) => scenes[key].children.list.flatMap(({ text }) => text || []);

async function start(key) {
  closeScreens(game);
  await display.settle();
  game.scene.start(key, {});
  display.run(50);
}

afterEach(() => save.update((data) => delete data.language));

test('Boot leads to Intro, which ends by itself or at any key, and that key does nothing more', async () => {
  expect(active()).toBe('Intro');
  display.run(3000);
  expect(active()).toBe('Menu');
  for (const code of ['KeyQ', 'Enter']) {
    await start('Intro');
    tap(display, code);
    expect(active()).toBe('Menu');
  }
  tap(display, 'Enter'); // on Play
  await display.settle();
  display.run(50);
  expect(active()).toBe('Game');
});

test('the HUD fades while a sign is under it', async () => {
  const { scene } = await playtest('4-heavy-lifting');
  display.run(1000);
  expect(scenes.Hud.panel.alpha).toBe(1);
  scene.player.body.reset(400, 800);
  display.run(1500);
  expect(scenes.Hud.panel.alpha).toBeLessThan(0.2);
});

test.each([
  'Intro',
  'Menu',
  'Levels',
  'Settings',
  'Controls',
  'Pause',
  'Complete',
  'Ending',
  'Credits',
])('%s has no English left in Russian', async (key) => {
  save.update((data) => (data.language = 'ru'));
  closeScreens(game);
  await display.settle();
  game.scene.start(key, {});
  const names = /\b(Enter|Esc|Tickstart|Phaser|Tiled|Rubik|Space|Up|Down|Left|Right)\b/g;
  expect(texts(key).length).toBeGreaterThan(1);
  expect(texts(key).filter((text) => /[a-z]{2}/i.test(text.replace(names, '')))).toEqual([]);
});

test('the Lab is not the game', async () => {
  closeScreens(game);
  await display.settle();
  game.scene.start('Menu');
  (await import('../../src/scenes/lab')).openFrom(scenes.Menu);
  display.run(200);
  expect([active(), currentRun(game)]).toEqual([expect.stringContaining('Lab3'), undefined]);
});
