// The packed file, as a project that installs it sees it.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { ROOT } from '../../tools/new-game/files.js';
import { gameFiles, templateNames } from '../../tools/new-game/game.js';
import { pack } from '../../tools/new-game/pack.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchQuick } from '../browser/launch.ts';
import { expectReplay } from './ownProject.ts';
import { run } from './terminal.ts';

const STRICTEST = {
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  erasableSyntaxOnly: true,
};

const own = realpathSync(mkdtempSync(join(tmpdir(), 'tickstart-package-')));
const tarball = join(own, 'tickstart.tgz');
const installed = join(own, 'node_modules/tickstart');

// A project with no Vite, and none of the packages that only the tools need.
beforeAll(async () => {
  cpSync('tests/e2e/own-project', own, { recursive: true });
  writeFileSync(tarball, pack()[1]);
  await run(installed, 'tar', '-xzf', tarball, '--strip-components=1');
  for (const name of ['phaser', 'fflate', 'valibot', 'inkjs', 'lil-gui'])
    symlinkSync(resolve('node_modules', name), join(own, 'node_modules', name), 'junction');
});
afterAll(() => rmSync(own, { recursive: true }));

test('publint has no complaint', async () => {
  expect(await run(ROOT, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
});

test('every import has the right types, in Node and in a bundler', async () => {
  const report = await run(ROOT, 'npx', 'attw', tarball, '--profile', 'esm-only');
  expect(report).toContain('tickstart/vite');
});

test.each(['demo', ...templateNames()])(
  'the %s passes tsc with its strictest flags',
  async (name) => {
    const template = name === 'demo' ? undefined : name;
    const files = gameFiles({ folder: name, template, packed: ['vendor/none.tgz', ''] });
    const config = { ...JSON.parse(files.get('tsconfig.json')), compilerOptions: STRICTEST };
    // Under release/, a game finds the root's packages, and Tickstart's declarations in lib/.
    const game = join(ROOT, 'release/strictest', name);
    rmSync(game, { recursive: true, force: true });
    writeAll(game, files.set('tsconfig.json', JSON.stringify(config)));
    expect(await run(game, 'npm', 'run', '--silent', 'types')).toBe('');
  },
);

test('the declarations are sound, and need nothing of Vite or Node', () => {
  const options = { ...STRICTEST, strict: true, types: [], module: ts.ModuleKind.Preserve };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram([join(own, 'main.ts')], options, host);
  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => resolve(fileName).startsWith(own));
  const faults = files.flatMap((file) => program.getSemanticDiagnostics(file));
  expect(files.length).toBeGreaterThan(50);
  expect(ts.formatDiagnostics(faults, host)).toBe('');
});

test.each(['d.ts', 'js'])('a name in a built .%s file leads to its commented source', (type) => {
  const fileName = ts.sys
    .readDirectory(join(installed, 'lib/src'), [`.${type}`])
    .find((name) => name.endsWith(`/FixedStepScene.${type}`));
  const lines = readFileSync(fileName, 'utf8').split('\n');
  const line = lines.findIndex((text) => text.includes('class FixedStepScene'));
  const map = new SourceMap(JSON.parse(readFileSync(`${fileName}.map`, 'utf8')));
  const { originalSource, originalLine } = map.findEntry(
    line,
    lines[line].indexOf('FixedStepScene'),
  );

  const path = resolve(dirname(fileName), originalSource);
  expect(path.startsWith(join(installed, 'src/systems'))).toBe(true);
  const source = readFileSync(path, 'utf8').split('\n');
  expect(source[originalLine]).toContain('class FixedStepScene');
  expect(source[originalLine - 1]).toMatch(/\*\/$/);
});

test("the demo starts with at most 85 KB more script than Phaser's Arcade build", async () => {
  vi.stubEnv('NODE_ENV', 'production');
  const { output } = await build({ logLevel: 'error', build: { write: false } }).finally(
    vi.unstubAllEnvs,
  );
  const loaded = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of loaded)
    for (const name of imports) loaded.add(output.find(({ fileName }) => fileName === name));
  const ours = [...loaded].reduce((bytes, { code }) => bytes + gzipSync(code).length, 0);
  const stock = gzipSync(readFileSync('node_modules/phaser/dist/phaser-arcade-physics.min.js'));
  expect(ours).toBeGreaterThan(stock.length);
  expect(ours - stock.length).toBeLessThanOrEqual(85_000);
});

/** Each leaves main.js in the folder, and returns its warnings and errors. */
const bundlers = {
  async esbuild(outdir) {
    const options = { absWorkingDir: own, entryPoints: ['main.ts'], bundle: true, outdir };
    return (await esbuild.build(options)).warnings;
  },
  async webpack(path) {
    // As its loader for TypeScript would.
    const { code } = await esbuild.transform(readFileSync(join(own, 'main.ts')), { loader: 'ts' });
    writeFileSync(join(own, 'main.js'), code);
    const stats = await promisify(webpack)({
      mode: 'production',
      context: own,
      entry: './main.js',
      output: { path },
      optimization: { minimize: false }, // which takes a minute for Phaser
      performance: false,
    });
    return [...stats.compilation.errors, ...stats.compilation.warnings];
  },
};

test.each(Object.keys(bundlers))('the loop and replays work in a bundle by %s', async (name) => {
  const folder = join(own, name);
  mkdirSync(folder);
  expect(await bundlers[name](folder)).toEqual([]);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><body><script src="main.js"></script>');

  const browser = await launchQuick();
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await expectReplay(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
