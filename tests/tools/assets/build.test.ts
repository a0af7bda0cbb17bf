import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { assets } from '../../../tools/assets/index.ts';
import { KEYS_FILE } from '../../../tools/assets/keys.ts';
import { buildPackage } from '../../../tools/package/build.js';
import { map, picture, project, tileset } from './project.ts';

const png = await picture(16, 8);
const run = (root, ...args) => spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
const writeTypes = (root) => run(root, '--import', 'tsx', resolve('tools/types.ts'));
const buildIn = (root) =>
  build({ root, base: './', configFile: false, logLevel: 'silent', plugins: [assets()] });
const page = { '../../index.html': '<link rel="icon" href="/icon.png">', '../icon.png': png };

test('on a fresh clone a wrong or ambiguous key does not compile, whatever is in the right ones', () => {
  // Windows forbids quotes and backslashes in names.
  const odd = process.platform === 'win32' ? "it's `${1}` 宝" : 'it\'s "a" \\ `${1}` 宝';
  const { root } = project({
    [`images/${odd}.png`]: png,
    'images/bat/idle.png': png,
    'images/slime/idle.png': png,
    '../../tsconfig.json': JSON.stringify({
      extends: 'tickstart/tsconfig',
      compilerOptions: { noUncheckedIndexedAccess: true },
      include: ['src'],
    }),
    '../../src/main.ts': `import { animation, image } from 'tickstart';
      image(${JSON.stringify(odd)});
      image('gme');
      animation('none');
      image('idle');
      (['bat/idle', 'slime/idle'] as const).map(image);`,
  });
  buildPackage();
  const errors = writeTypes(root).stdout;
  expect(errors.match(/^\S+\(\d+/gm)).toEqual(['src/main.ts(3', 'src/main.ts(4', 'src/main.ts(5']);
  expect(errors).toContain(`'"bat/idle" | "slime/idle"'`);

  const { mtimeMs } = statSync(join(root, KEYS_FILE));
  writeTypes(root);
  expect(statSync(join(root, KEYS_FILE)).mtimeMs).toBe(mtimeMs);
});

test('a bad file fails the types step with one line', () => {
  const { status, stderr } = writeTypes(project({ 'images/a.png': '' }).root);
  expect([status, stderr]).toEqual([1, 'public/assets/images/a.png is empty. Save it again.\n']);
});

test('the build ships levels as JSON, other files as they are, and no sources', async () => {
  const { root } = project({
    ...page,
    'images/50% #1 + é.png': png,
    'images/a.psd': 'x',
    'levels/1 first.tmx': map(),
    'levels/tiles.tsx': tileset(),
    'levels/tiles.png': png,
  });
  await buildIn(root);
  const read = (name) => readFileSync(join(root, 'dist', name));
  const level = JSON.parse(read('assets/levels/1 first.json'));
  const shipped = readdirSync(join(root, 'dist'), { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.(?!js$)\w+$/.test(name));
  expect(shipped.sort()).toEqual(
    [
      'assets/images/50% #1 + é.png',
      'assets/levels/1 first.json',
      `assets/levels/${level.tilesets[0].image}`,
      'icon.png',
      'index.html',
    ].sort(),
  );
  expect(read('assets/images/50% #1 + é.png')).toEqual(png);
  expect(`${read('index.html')}`).toContain('href="./icon.png"');
});

test('a bad map stops the build', async () => {
  const { root } = project({ ...page, 'levels/a.tmx': map() });
  await expect(buildIn(root)).rejects.toThrow(/a\.tmx.*tiles\.tsx/s);
  expect(existsSync(join(root, 'dist'))).toBe(false);
});
