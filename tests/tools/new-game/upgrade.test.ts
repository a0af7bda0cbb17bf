import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'prettier';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import {
  ours,
  offered,
  patches,
  released,
  renewed,
  stock,
} from '../../../tools/new-game/from-0.2/rules.js';
import { manifest } from '../../../tools/new-game/pack.js';
import { upgradeGame } from '../../../tools/new-game/upgrade.js';
import { readFolder } from './folder.ts';
import { edit, makeOwnEdits, write } from './ownEdits.ts';
import { describeRelease, KINDS, makeOldGames, newGame, type Kind } from './releases.ts';

const PACKED = vi.hoisted(() => 'vendor/tickstart-0.3.0-0000abcd.tgz');
vi.mock('../../../tools/new-game/pack.js', async (original) => ({
  ...(await original<object>()),
  pack: () => [PACKED, Buffer.from('packed')],
}));

const temp = mkdtempSync(join(tmpdir(), 'tickstart-upgrade-'));
beforeAll(() => makeOldGames(temp));
afterAll(() => rmSync(temp, { recursive: true, force: true }));

function copyOf(kind: Kind | '0.1.0'): string {
  const game = join(mkdtempSync(join(temp, 'copy-')), 'game');
  cpSync(join(temp, kind), game, { recursive: true });
  return game;
}

function upgrade(game: string, dryRun = false): string {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    upgradeGame(game, dryRun);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const read = (game: string, path: string) => readFileSync(join(game, path), 'utf8');
/** Comparing buffers is slow. */
const contents = (game: string) =>
  Object.fromEntries(
    Object.entries(readFolder(game)).map(([path, bytes]) => [path, bytes.toString('latin1')]),
  );
const named = (report: string) => report.match(/^[\w./-]+\.\w+(?=: )/gm) ?? [];

describe("the converter's data", () => {
  test('has the fingerprints of the release', () => {
    const others = ['.ci/', 'tests/', 'vitest.config.ts', 'LICENSE-tickstart'];
    const paths = [...ours, ...renewed, ...Object.keys(stock), ...others];
    expect(released).toEqual(describeRelease(temp, paths));
  });

  test('needs only passages that the release has', () => {
    for (const [path, { passages }] of Object.entries(patches)) {
      for (const { from } of passages.filter(({ needed }) => needed)) {
        for (const part of from.split('<*>'))
          expect(read(join(temp, 'demo'), path)).toContain(part);
      }
    }
  });

  test('offers only names that the package exports', () => {
    const entries = ['src/systems/index.ts', 'tools/headless/index.ts'];
    const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, types: [], noLib: true };
    const program = ts.createProgram(entries, options);
    const checker = program.getTypeChecker();
    const names = entries
      .map((entry) => checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)
      .flatMap((module) => checker.getExportsOfModule(module).map(({ name }) => name));
    expect(offered.filter((name) => !names.includes(name))).toEqual([]);
  });
});

describe('a 0.2.0 game', () => {
  test.each(KINDS)('%s, untouched, keeps nothing of ours', async (kind) => {
    const game = copyOf(kind);
    const report = upgrade(game);
    expect(named(report)).toEqual(kind === 'first' ? ['src/scenes/index.ts', 'src/game.ts'] : []);
    const files = contents(game);
    const left =
      /^(src\/systems|tools|docs|templates|\.ci|tests\/(?!playtests|replays\/))|yours$|^tickstart|(Pause|Play)Scene|save\.ts/;
    expect(Object.keys(files).filter((path) => left.test(path))).toEqual([]);
    const { name, bin, dependencies, devDependencies } = JSON.parse(files['package.json']);
    expect([name === 'tickstart', bin]).toEqual([false, undefined]);
    expect(dependencies.tickstart).toBe(`file:${PACKED}`);
    expect(Object.keys(devDependencies).join(' ')).toBe('eslint prettier typescript vite vitest');
    expect(read(game, 'README.md')).not.toContain('](docs/');
    for (const filepath of Object.keys(files).filter((path) => path.endsWith('.ts'))) {
      const text = read(game, filepath);
      expect(text).not.toMatch(/\/(systems|tools)\//);
      expect(await format(text, { filepath, singleQuote: true, printWidth: 100 })).toBe(text);
    }
    expect(files['package-lock.json']).toBe(contents(join(temp, kind))['package-lock.json']);

    expect(upgrade(game)).toBe('It is up to date.');
    expect(contents(game)).toEqual(files);
  });

  test('with CRLF converts alike, and keeps its line ends', () => {
    const [plain, crlf] = [copyOf('blank'), copyOf('blank')];
    for (const path of Object.keys(readFolder(crlf)).filter((path) => !path.startsWith('public'))) {
      write(crlf, path, read(crlf, path).replaceAll('\n', '\r\n'));
    }
    expect(upgrade(crlf)).toBe(upgrade(plain));
    expect(Object.keys(readFolder(crlf))).toEqual(Object.keys(readFolder(plain)));
    expect(read(crlf, 'src/game.ts')).toBe(read(plain, 'src/game.ts').replaceAll('\n', '\r\n'));
  });

  test('loses no line that its owner wrote, and names what stays', () => {
    const game = copyOf('demo');
    makeOwnEdits(game);
    const lines = (folder: string) =>
      new Set(Object.values(contents(folder)).flatMap((text) => text.split('\n')));
    const [given, before] = [lines(join(temp, 'demo')), lines(game)];
    const report = upgrade(game);
    const after = lines(game);
    const moved = [...before].filter((line) => !given.has(line) && !after.has(line));
    expect(moved.filter((line) => !line.startsWith('import ')).map((line) => line.trim())).toEqual([
      'drawAtDisplayPixels(game, { maxPixels: 1e6 }); // true is the strict look for pixel art',
      'stamp(),',
    ]);
    expect(read(game, 'src/game.ts')).toContain('display: { maxPixels: 1e6 },');
    expect(read(game, 'src/save.ts')).toContain('export const migrations: Migration[] = [({ coins');
    expect(read(game, 'vite.config.ts')).toContain('plugins: [tickstart(), stamp()]');
    expect(read(game, 'src/scenes/PlayScene.ts')).toContain('this.time.now - this.time.startTime');
    for (const name of ['Ghost', 'Saw', 'Turret'])
      expect(read(game, `src/entities/${name}.ts`)).toContain('time = this.scene.loop.ms');
    expect(read(game, '.gitignore')).toMatch(/notes\/.*src\/keys\.d\.ts\n\/\*\.tgz/s);
    const scenes = 'Boot Complete Ending Levels Pause Play'.split(' ');
    expect(named(report).sort()).toEqual([
      'eslint.config.js',
      'src/save.ts',
      ...scenes.map((name) => `src/scenes/${name}Scene.ts`),
      'src/scenes/progress.ts',
      'src/systems/double.ts',
      'src/systems/loop/Loop.ts',
      'tsconfig.json',
    ]);
    expect(existsSync(join(game, 'src/scenes/SettingsScene.ts'))).toBe(false);
  });

  test.each([
    ['src/game.ts', 'Object.values(scenes)', '[...Object.values(scenes)]', 'export const options'],
    ['src/main.ts', 'window.game = new', 'window.game = await new', 'export default createGame'],
    ['src/save.ts', "saves, 'save'", "saves, 'slot'", 'export const fields'],
    ['vite.config.ts', 'phaser({ matter: MATTER })', 'phaser({ matter: true })', '[tickstart()]'],
  ])('keeps a %s that cannot be carried over beside a new one', (path, from, to, fresh) => {
    const game = copyOf('blank');
    edit(game, path, from, to);
    write(game, `${path}.yours`, 'from an earlier upgrade');
    const own = read(game, path);
    expect(upgrade(game)).toContain(`${path}: yours is now ${path}.2.yours.`);
    expect(read(game, `${path}.2.yours`)).toBe(own);
    expect(read(game, `${path}.yours`)).toBe('from an earlier upgrade');
    expect(read(game, path)).toContain(fresh);
  });

  test('is told of switches and names that are gone', () => {
    const game = copyOf('blank');
    edit(game, 'src/config.ts', 'PORTABLE_MATH = true', 'PORTABLE_MATH = false');
    edit(game, 'src/game.ts', 'tileShapes: true', 'tileShapes: false');
    write(game, 'src/pad.ts', "export { TouchControls } from './systems/ui';\n");
    write(game, 'src/systems/spy.ts', "export { handed } from './handover';\n");
    const report = upgrade(game);
    expect(report).toContain('PORTABLE_MATH was false');
    expect(report).toContain('tileShapes was off');
    expect(report).toMatch(/^src\/pad\.ts: .*TouchControls$/m);
    expect(report).toMatch(/spy\.ts\.yours.*handed$/m);
  });

  test("keeps its owner's scripts, and the packages that they or the code use", () => {
    const game = copyOf('blank');
    edit(game, 'package.json', 'itch/zip.ts"', 'itch/zip.ts && echo done"');
    edit(game, 'package.json', '"dev":', '"art": "tsx art.ts", "old": "node tools/replay.ts", $&');
    edit(game, 'package.json', '"fzstd": "^0.1.1"', '"fzstd": "0.1.0", "mine": "1"');
    write(game, 'art.ts', "import 'sharp';\nimport 'node:fs';\n");
    expect(upgrade(game)).toContain('your script "old" runs tools/replay.ts');
    const { scripts, devDependencies } = JSON.parse(read(game, 'package.json'));
    expect(scripts.zip).toBe('npm run build && tickstart --run zip && echo done');
    expect(scripts.film).toBe('tickstart --run film');
    expect(Object.keys(devDependencies).join(' ')).toBe(
      '@types/node eslint fzstd mine prettier sharp tsx typescript vite vitest',
    );
  });
});

describe('nothing changes', () => {
  const depend = (source: string) => (game: string) =>
    edit(game, 'package.json', '"phaser":', `"tickstart": "${source}", $&`);
  const latin1 = Buffer.from("import './save'; // caf\xe9\n", 'latin1');

  test.each<[string, (game: string) => void]>([
    ['by way of 0.2.0', (game) => rmSync(join(game, 'tickstart.json'))],
    ['not a Tickstart game', (game) => rmSync(join(game, 'package.json'))],
    ['package.json is not JSON', (game) => write(game, 'package.json', '{')],
    ['src/old.ts is not UTF-8', (game) => write(game, 'src/old.ts', latin1)],
    ['Nothing was changed', (game) => write(game, 'vendor', 'a file in the way')],
    ['newer than', depend('file:vendor/tickstart-0.10.0-12345678.tgz')],
    ['merge with git', depend('file:.')],
    ['npm install', depend('file:../tickstart.tgz')],
  ])('when it says "%s"', (message, spoil) => {
    const game = copyOf('blank');
    spoil(game);
    const before = contents(game);
    expect(() => upgrade(game)).toThrow(message);
    expect(contents(game)).toEqual(before);
  });

  test('in a dry run', () => {
    const game = copyOf('blank');
    expect(upgrade(game, true)).toMatch(/^remove src\/save\.ts$/m);
    expect(contents(game)).toEqual(contents(join(temp, 'blank')));
  });
});

describe('an upgrade that is killed', () => {
  /** Runs the command, which dies as it is about to rename its `count`th file into place. */
  function kill(game: string, count: number): void {
    write(
      temp,
      'die.mjs',
      `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { renameSync } = fs;
      let left = ${count};
      fs.renameSync = (...paths) => --left ? renameSync(...paths) : process.kill(process.pid, 'SIGKILL');
      syncBuiltinESMExports();`,
    );
    const die = pathToFileURL(join(temp, 'die.mjs')).href;
    const words = ['--import', die, resolve('tools/new-game'), game, '--upgrade'];
    expect(spawnSync(process.execPath, words).status).not.toBe(0);
  }
  /** The command packs the real package, whose name differs from the stand-in's. */
  const comparable = (game: string) =>
    Object.entries(contents(game)).map(([path, text]) =>
      path.startsWith('vendor/') ? 'packed' : [path, text.replace(/vendor\/.*\.tgz/, '')],
    );

  test.each([1, 2, 14])('at write %i is finished by a second run', (count) => {
    const [game, whole] = [copyOf('blank'), copyOf('blank')];
    kill(game, count);
    expect(upgrade(game)).toContain('0.2.0 is now');
    upgrade(whole);
    expect(comparable(game)).toEqual(comparable(whole));
  });

  test('does not write over what was edited since', () => {
    const game = copyOf('blank');
    kill(game, 3);
    write(game, 'src/game.ts', '// mine');
    expect(() => upgrade(game)).toThrow('src/game.ts is not as a stopped upgrade left it');
    expect(read(game, 'src/game.ts')).toBe('// mine');
  });
});

test("a game on the package gets the new one, and the later releases' steps", () => {
  const [game, source] = [join(temp, 'current'), join(temp, 'next')];
  newGame('.', game, '--blank');
  rmSync(join(game, '.git'), { recursive: true, force: true });
  cpSync('tools/new-game', join(source, 'tools/new-game'), { recursive: true });
  write(source, 'package.json', JSON.stringify({ ...manifest, version: '9.1.0' }));
  const release = (version: string) =>
    `## ${version}\n\nGains.\n\n### To upgrade\n\n- Step for ${version}\n\n### Fixes\n\nFixed.\n\n`;
  write(
    source,
    'CHANGELOG.md',
    `# Changes\n\n${['9.1.0', '9.0.0', manifest.version].map(release).join('')}`,
  );
  const run = () =>
    `${spawnSync(process.execPath, [join(source, 'tools/new-game'), game, '--upgrade']).stdout}`;

  const before = contents(game);
  expect(run().match(/Step.*|Gains|Fixed/g)).toEqual(['Step for 9.0.0', 'Step for 9.1.0']);
  const after = contents(game);
  const changed = Object.keys({ ...before, ...after }).filter(
    (path) => before[path] !== after[path],
  );
  expect(changed).toEqual([
    'package.json',
    expect.stringContaining(manifest.version),
    expect.stringContaining('9.1.0'),
  ]);
  expect(after['package.json']).toContain(`file:${changed[2]}`);
  expect(after[changed[1]]).toBeUndefined();
  expect(run()).toContain('up to date');
});
