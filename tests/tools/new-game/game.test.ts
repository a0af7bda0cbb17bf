import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import fc from 'fast-check';
import * as prettier from 'prettier';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { gameFiles } from '../../../tools/new-game/game.js';
import { constantLine, packageName, readme, titleFrom } from '../../../tools/new-game/names.js';
import { readFolder } from './folder.ts';

const TITLE = `Ёж's "$&" \\ <b>`;
const style = JSON.parse(readFileSync('.prettierrc.json', 'utf8'));

describe.each([false, true])('with blank %s, the game', (blank) => {
  const files = gameFiles({
    folder: 'my-game',
    title: TITLE,
    template: blank ? 'blank' : undefined,
  });
  const text = (path) => String(files.get(path));
  const paths = (pattern) => [...files.keys()].filter((path) => pattern.test(path)).sort();
  const config = async (source = text('src/config.ts')) => {
    const { code } = await transformWithOxc(source, 'config.ts');
    return import(
      /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
    );
  };

  test('has a name, a title and an id of its own', async () => {
    const { TITLE: title, GAME_ID } = await config();
    expect(title).toBe(TITLE);
    expect(JSON.parse(text('public/assets/data/credits.json'))[0].name).toBe(TITLE);
    expect(JSON.parse(text('package.json'))).toMatchObject({ name: 'my-game', version: '0.1.0' });
    expect(GAME_ID).toMatch(/^my-game-[0-9a-f]{8}$/);
    expect(String(gameFiles({ folder: 'my-game' }).get('src/config.ts'))).not.toContain(GAME_ID);
    const ids = paths(/replay\.json$/).map((path) => JSON.parse(text(path)).game);
    expect(new Set(ids)).toEqual(new Set(blank ? [] : [GAME_ID]));
  });

  test("has every system and tool, and Tickstart's notice", () => {
    const all = ['src/systems', 'tools', '.github'].flatMap((folder) =>
      Object.keys(readFolder(folder)).map((path) => `${folder}/${path}`),
    );
    const missing = all.filter((path) => !files.has(path));
    expect(missing.join('\n')).toMatch(/^((tools\/new-game\/.*|src\/.*\/keys\.ts)\n?)+$/);
    expect(text('LICENSE-tickstart')).toBe(readFileSync('LICENSE', 'utf8'));
  });

  test('has nothing that serves only this repository, and no word of it', () => {
    expect(
      paths(/^(\.ci|release|templates?\b|tools\/new-game|tests\/(?!playtests|replays))/),
    ).toEqual([]);
    const leftOut =
      /performance\.md|run bench|test:(browser|e2e)|--project|\.ci\/|tests\/(bench|browser|tools|e2e)|playwright|puppeteer|fast-check/;
    const mentions = paths(/(?<!-lock)\.(md|json|js|yml|config\.ts)$/).flatMap((path) =>
      text(path)
        .split('\n')
        .filter((line) => leftOut.test(line))
        .map((line) => `${path}: ${line}`),
    );
    expect(mentions).toEqual([]);
  });

  test('has pages that Prettier accepts, whose links all lead somewhere', async () => {
    for (const path of paths(/\.md$/)) {
      expect(await prettier.format(text(path), { ...style, filepath: path })).toBe(text(path));
      for (const [, to] of text(path).matchAll(/\]\(([^):#]+)[#)]/g)) {
        expect([...files.keys()], path).toContain(posix.join(posix.dirname(path), to));
      }
    }
  });

  test('has the manual as it is', () => {
    expect(paths(/^docs/)).toContain('docs/levels.md');
    for (const path of paths(/^docs/)) expect(text(path)).toBe(readFileSync(path, 'utf8'));
  });

  test('has a lockfile of its own packages only', () => {
    const { name, packages } = JSON.parse(text('package-lock.json'));
    expect(name).toBe('my-game');
    expect(packages[''].devDependencies).toEqual(JSON.parse(text('package.json')).devDependencies);
    expect(packages['node_modules/eventemitter3']).toBeDefined();
    expect(Object.keys(packages).join()).not.toMatch(/puppeteer|playwright|pure-rand/);
  });

  test('has every screen, and the demo unless it is blank', async () => {
    const screens = Object.keys(readFolder('src/scenes')).filter((path) => !path.includes('/'));
    expect(paths(/^src\/scenes\/[^/]+$/)).toEqual(screens.map((name) => `src/scenes/${name}`));
    for (const part of [/\/lab\//, /Saw\.ts/, /gem\.svg/, /gem\.mp3/, /level\.ogg/, /first-steps/])
      expect(paths(part).length > 0, String(part)).toBe(!blank);
    expect(text('src/scenes/MenuScene.ts').includes('Lab')).toBe(!blank);
    expect('slomo' in (await config()).ACTIONS).toBe(!blank);
  });
});

test.each([
  [undefined, 'the demo'],
  ['blank', 'the blank game'],
  ['platformer', 'the platformer'],
  ['arena', 'the arena'],
])('the README of %s says what the game is, and names only what it has', async (template, is) => {
  const files = gameFiles({ folder: 'my-game', template });
  const page = String(files.get('README.md'));
  expect(page).toContain(`It began as ${is}`);
  expect(await prettier.format(page, { ...style, parser: 'markdown' })).toBe(page);
  const named = [...page.matchAll(/`((?:src|public|tests)\/[^`]*)`/g)].map(([, path]) => path);
  expect(named).toContain('src/scenes/GameScene.ts');
  expect(named.filter((path) => ![...files.keys()].some((has) => has.startsWith(path)))).toEqual(
    [],
  );
});

test('any title stays text, in files that Prettier accepts', async () => {
  const unit = fc.constantFrom(
    ...`aZ1 Ёж猫🎮\u00a0!"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`,
    '&amp;',
    '$&',
    'a'.repeat(30),
  );
  const titles = fc.string({ unit, maxLength: 20 }).filter((title) => title.trim());
  const holds = fc.asyncProperty(titles, async (title) => {
    const line = `${constantLine('TITLE', title)}\n`;
    expect(new Function(`${line.replace('export ', '')} return TITLE`)()).toBe(title);
    expect(await prettier.format(line, { ...style, parser: 'typescript' })).toBe(line);

    const page = readme(
      title,
      new Map([
        ['docs/a.md', '# A'],
        ['src/config.ts', ''],
      ]),
    );
    expect(await prettier.format(page, { ...style, parser: 'markdown' })).toBe(page);
    const { ast } = await prettier.__debug.parse(page, { parser: 'markdown' });
    expect(ast.children[0].children.filter(({ type }) => type !== 'text')).toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 150 });
});

test.each([
  ['my-game', 'my-game', 'My Game'],
  ['Café Noir!', 'cafe-noir', 'Café Noir!'],
  ['моя_игра', 'game', 'Моя Игра'],
  ['.hidden', 'hidden', '.hidden'],
  ['node_modules', 'node-modules', 'Node Modules'],
  ['http', 'http-game', 'Http'],
  ['---', 'game', 'Game'],
  ['X'.repeat(250), 'x'.repeat(50), 'X'.repeat(250)],
])('the folder %s gives a package name and a title', (folder, name, title) => {
  expect([packageName(folder), titleFrom(folder)]).toEqual([name, title]);
});
