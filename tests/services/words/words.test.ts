import { afterEach, expect, test } from 'vitest';
import { save } from '../../../src/systems/services/storage';
import { addHint, addText, Menu } from '../../../src/systems/services/ui';
import { t, useLanguage, words } from '../../../src/systems/services/words';
import { closestTo, isLanguageCode } from '../../../src/systems/services/words/codes';
import { bootGame, playtest } from '../../../tools/headless/playtest';
import { probe, tap } from '../../probe';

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

test.each([
  ['zh-HK', ['zh', 'zh-CN', 'zh-TW'], 'zh-TW'],
  ['zh-SG', ['zh-Hant', 'zh-Hans'], 'zh-Hans'],
  ['zh-HK', ['en', 'zh'], 'zh'],
  ['nb', ['en', 'no'], 'no'],
  ['no-NO', ['nb'], 'nb'],
  ['nn', ['nb', 'nn'], 'nn'],
  ['iw', ['he'], 'he'],
  ['pt', ['pt-PT', 'pt-BR'], 'pt-BR'],
  ['es-AR', ['es-MX', 'es'], 'es'],
  ['en-US@posix', ['ru'], undefined],
])('%s, among %j, gets %s', (wish, codes, code) => {
  expect(closestTo(wish, codes)[0]).toBe(code);
});

test('a file is a language only if Intl knows what to make of its name', () => {
  const names = ['ru', 'es-419', 'zh-Hant-HK', 'es-MEX', 'pt_BR', 'en-US-US', 'german'];
  expect(names.filter(isLanguageCode)).toEqual(['ru', 'es-419', 'zh-Hant-HK']);
});

test("the page's title follows the language, unless the page has one of its own", () => {
  const titleIn = (language) => (save.update((data) => (data.language = language)), document.title);
  expect([titleIn('ru'), titleIn('en')]).toEqual(['Коридоры', 'Corridors']);
  document.title = 'Mine';
  expect(titleIn('ru')).toBe('Mine');
});

test('texts, hints and rows that are already made follow the language, there and back', async () => {
  const { scene } = await probe({
    create() {
      addText(this, 0, 0, t('Best {{time}}', { time: 1 }));
      this.add.text(0, 0, t('Best {{time}}', { time: 2 }));
      this.add.text(0, 0, 'Watch your sides'); // has an entry, but never went through `t`
      addHint(this, 0, 0, t('{rotate}: send it back'));
      new Menu(this, 0, [{ label: t('Resume') }]);
      this.inBox = this.add.container(0, 0, [addText(this, 0, 0, t('Paused'))]).first;
    },
  });
  const shown = () => [...texts(scene.scene.key), scene.inBox.text];
  const english = shown();
  save.update((data) => (data.language = 'ru'));
  expect(shown()).toEqual([
    'Рекорд 1',
    'Рекорд 2',
    'Watch your sides',
    'R: вернуть на место',
    'Продолжить',
    'Пауза',
  ]);
  save.update((data) => (data.language = 'en'));
  expect(shown()).toEqual(english);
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
    expect.arrayContaining(['Идите направо', '1  Первые шаги  ·  Esc: пауза']),
  );
});
