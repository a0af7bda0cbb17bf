import { afterEach, expect, test } from 'vitest';
import { save } from '../../src/systems/storage';
import { closeScreens } from '../../src/systems/scenes';
import { Menu } from '../../src/systems/ui';
import { t, useLanguage, words } from '../../src/systems/words';
import { bootGame, playtest } from '../../tools/headless/playtest';
import { tap } from '../probe';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;
const texts = (key) => scenes[key].children.list.flatMap(({ text }) => text || []);
const prefer = (...value) =>
  Object.defineProperty(navigator, 'languages', { value, configurable: true });
afterEach(() => {
  prefer('en-US');
  save.update((data) => delete data.language);
});

const GEMS = '{{count}} gem|{{count}} gems';
const gems = (...counts) => counts.map((count) => t(GEMS, { count }));

test('plurals follow the language that the text is in', () => {
  expect(gems(0, 1, 2)).toEqual(['0 gems', '1 gem', '2 gems']);
  Object.assign(words, { code: 'ru', entries: {} });
  expect(gems(21)).toEqual(['21 gems']);
  words.entries = { [GEMS]: '{{count}} камень|{{count}} камня|{{count}} камней' };
  expect(gems(1, 3, 11, 21)).toEqual(['1 камень', '3 камня', '11 камней', '21 камень']);
  words.entries = { [GEMS]: { one: 'один', other: 'много' } };
  expect(gems(1, 3)).toEqual(['один', 'много']);
});

test("values stay text, an action's hint is left alone, and any word may be a key", () => {
  expect(t('{{a}} and {jump} {{b}}', { a: '$& {{b}}', b: 0 })).toBe('$& {{b}} and {jump} 0');
  expect([t('constructor'), t('a|b')]).toEqual(['constructor', 'a|b']);
});

test.each([
  [['de', 'ru-RU', 'en'], null, 'ru'],
  [['en-GB', 'ru'], null, 'en'],
  [['ja'], null, 'en'],
  [['ru'], 'en', 'en'],
  [['ru'], 'removed', 'ru'],
])('a browser that prefers %j, with %s chosen, gets %s', (preferred, chosen, code) => {
  prefer(...preferred);
  useLanguage(game, chosen);
  expect([words.code, document.documentElement.lang]).toEqual([code, code]);
});

test('a language chosen under the pause screen reaches it, the signs and the HUD at once', async () => {
  await playtest('1-first-steps');
  tap(display, 'KeyX', 'Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp', 'Enter');
  expect(texts('Settings')).toEqual(expect.arrayContaining(['Настройки', 'Русский']));
  const menu = scenes.Settings.children.list.find((child) => child instanceof Menu);
  expect(menu.selected).toBe(menu.items.length - 1);
  tap(display, 'Escape');
  expect(texts('Pause')).toContain('Продолжить');
  tap(display, 'Enter');
  expect([game.scene.isActive('Game'), save.data.language]).toEqual([true, 'ru']);
  expect([...texts('Game'), ...texts('Hud')]).toEqual(
    expect.arrayContaining(['Берегитесь пилы', '1  Первые шаги  ·  Esc: пауза']),
  );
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
