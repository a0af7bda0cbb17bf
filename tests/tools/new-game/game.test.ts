import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as prettier from 'prettier';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { gameFiles, templateNames } from '../../../tools/new-game/game.js';
import { constantLine, heading, packageName, titleFrom } from '../../../tools/new-game/names.js';
import { pack } from '../../../tools/new-game/pack.js';

const root = JSON.parse(readFileSync('package.json', 'utf8'));
const packed = pack();
const TITLE = `Ёж's "$&" \\ <b>`;
const style = JSON.parse(readFileSync('.prettierrc.json', 'utf8'));

describe.each([false, true])('with blank %s, the game', (blank) => {
  const files = gameFiles({
    folder: 'my-game',
    title: TITLE,
    packed,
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
    expect(String(gameFiles({ folder: 'my-game', packed }).get('src/config.ts'))).not.toContain(
      GAME_ID,
    );
    const ids = paths(/replay\.json$/).map((path) => JSON.parse(text(path)).game);
    expect(new Set(ids)).toEqual(new Set(blank ? [] : [GAME_ID]));
  });

  test('holds Tickstart as one packed file, and none of its source, tests or manual', () => {
    const { dependencies, devDependencies } = JSON.parse(text('package.json'));
    expect(paths(/^(src\/systems|tools|docs|vendor)\//)).toEqual([packed[0]]);
    expect(dependencies.tickstart).toBe(`file:${packed[0]}`);
    expect(Object.keys({ ...dependencies, ...devDependencies })).toHaveLength(blank ? 10 : 11);
    const tested = {
      ...root.dependencies,
      ...root.devDependencies,
      tickstart: dependencies.tickstart,
    };
    expect(tested).toMatchObject({ ...dependencies, ...devDependencies });
  });

  test.runIf(blank)('is at most 50 files, and 300 lines of code, config and tests', () => {
    const lines = paths(/^(?!public|vendor|README|AGENTS)/).flatMap((path) =>
      text(path).split('\n'),
    );
    expect(lines.filter((line) => line.trim()).length).toBeLessThanOrEqual(300);
    expect(files.size).toBeLessThanOrEqual(50);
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

  test('has two workflows, which run only on Linux', () => {
    const machines = paths(/^\.github/).map((path) => /runs-on: (.*)/.exec(text(path))[1]);
    expect(machines).toEqual(['ubuntu-latest', 'ubuntu-latest']);
  });

  test('has pages that Prettier accepts, whose links all lead somewhere', async () => {
    for (const path of paths(/\.md$/)) {
      expect(await prettier.format(text(path), { ...style, filepath: path })).toBe(text(path));
      for (const [, to] of text(path).matchAll(/\]\(([^):#]+)[#)]/g)) {
        expect(existsSync(to.replace('node_modules/tickstart/', '')), to).toBe(true);
      }
    }
  });

  test('has five scenes, and the demo unless it is blank', async () => {
    const scenes = ['Boot', 'Game', 'Hud', 'Intro', 'Menu'].map(
      (name) => `src/scenes/${name}Scene.ts`,
    );
    expect(paths(/^src\/scenes\/[^/]+$/)).toEqual(scenes);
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
  ['adventure', 'the adventure'],
  ['puzzle', 'the puzzle'],
])('the README of %s says what the game is, and names only what it has', async (template, is) => {
  const files = gameFiles({ folder: 'my-game', template, packed });
  const page = String(files.get('README.md'));
  expect(page).toContain(`It began as ${is}`);
  expect(await prettier.format(page, { ...style, parser: 'markdown' })).toBe(page);
  const named = [...page.matchAll(/`((?:src|public|tests)\/[^`]*)`/g)].map(([, path]) => path);
  expect(named).toContain('src/scenes/GameScene.ts');
  expect(named.filter((path) => ![...files.keys()].some((has) => has.startsWith(path)))).toEqual(
    [],
  );
});

test.each([undefined, ...templateNames()])(
  'the AGENTS.md of %s names only what the game has',
  (template) => {
    const files = gameFiles({ folder: 'my-game', template, packed });
    const page = String(files.get('AGENTS.md'));
    expect(page.trim().split('\n').length).toBeLessThanOrEqual(45);

    const has = (path) =>
      path.startsWith('node_modules/tickstart/')
        ? existsSync(path.replace('node_modules/tickstart/', ''))
        : [...files.keys()].some((own) => own.startsWith(path));
    const paths = page.match(/(?<=[`(]|--accept )\w+\/[\w/.-]*/g);
    expect(paths).toContain('src/scenes/GameScene.ts');
    expect(paths.filter((path) => !has(path))).toEqual([]);

    const scripts = page.match(/(?<=`npm (run )?)(?!run )\w+/g);
    expect(scripts).toContain('monkey');
    expect(Object.keys(JSON.parse(String(files.get('package.json'))).scripts)).toEqual(
      expect.arrayContaining(scripts),
    );
  },
);

test('the adventure is at most 650 lines of code', () => {
  const files = [...gameFiles({ folder: 'my-game', template: 'adventure', packed })];
  const code = files.filter(([path]) => path.startsWith('src/')).map(([, text]) => String(text));
  expect(code.join('\n').match(/^.*\S/gm)!.length).toBeLessThanOrEqual(650);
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

    const page = `${heading(title)}\n`;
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
