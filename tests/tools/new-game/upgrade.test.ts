import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { gameFiles } from '../../../tools/new-game/game.js';
import { manifest } from '../../../tools/new-game/pack.js';
import { upgradeGame } from '../../../tools/new-game/upgrade.js';
import { buildPackage } from '../../../tools/package/build.js';
import { readFolder } from './folder.ts';

vi.mock('../../../tools/new-game/pack.js', async (original) => ({
  ...(await original<object>()),
  pack: () => ['vendor/tickstart-0.4.0-0000abcd.tgz', Buffer.from('packed')],
}));

const temp = mkdtempSync(join(tmpdir(), 'tickstart-upgrade-'));
afterAll(() => rmSync(temp, { recursive: true, force: true }));

function write(game: string, path: string, text: string | Buffer): void {
  mkdirSync(dirname(join(game, path)), { recursive: true });
  writeFileSync(join(game, path), text);
}

const packedAs = (version: string) => `vendor/tickstart-${version}-12345678.tgz`;

/** A blank game that keeps Tickstart in this file. */
function gameOn(packed = packedAs('0.3.0')): string {
  const game = mkdtempSync(join(temp, 'game-'));
  const files = gameFiles({ folder: 'game', template: 'blank', packed: [packed, 'old'] });
  for (const [path, content] of files) write(game, path, content);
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

/** Comparing buffers is slow. */
const contents = (game: string) =>
  Object.fromEntries(
    Object.entries(readFolder(game)).map(([path, bytes]) => [path, bytes.toString('latin1')]),
  );

describe('nothing changes', () => {
  const depend = (source?: string) => (game: string) =>
    write(game, 'package.json', JSON.stringify({ dependencies: { tickstart: source } }));

  /** Before 0.3.0, a game held Tickstart's source. */
  function make010(game: string): void {
    depend(undefined)(game);
    write(game, 'src/systems/loop/index.ts', '');
  }

  function make020(game: string): void {
    make010(game);
    write(game, 'tickstart.json', '{ "version": "0.2.0" }');
  }

  function blockVendor(game: string): void {
    rmSync(join(game, 'vendor'), { recursive: true });
    write(game, 'vendor', 'a file in the way');
  }

  test.each<[string | RegExp, (game: string) => void]>([
    [/by way of 0\.2\.0.*c0375bb/s, make010],
    [/by way of 0\.3\.0.*37611a2/s, make020],
    ['not a Tickstart game', (game) => rmSync(join(game, 'package.json'))],
    ['package.json is not JSON', (game) => write(game, 'package.json', '{')],
    ['Nothing was changed', blockVendor],
    ['newer than', depend(`file:${packedAs('0.10.0')}`)],
    ['merge with git', depend('file:.')],
    ['npm install', depend('file:../tickstart.tgz')],
  ])('when it says %s', (message, spoil) => {
    const game = gameOn();
    spoil(game);
    const before = contents(game);
    expect(() => upgrade(game)).toThrow(message);
    expect(contents(game)).toEqual(before);
  });

  test('in a dry run', () => {
    const game = gameOn();
    const before = contents(game);
    expect(upgrade(game, true)).toContain(`remove ${packedAs('0.3.0')}`);
    expect(contents(game)).toEqual(before);
  });
});

test.each([
  [{ prettier: '3' }, ['prettier']],
  [{ eslint: '9' }, ['eslint', '@eslint/js', 'typescript-eslint']],
])('a game with %o gets the packages for linting only if it lints', (devDependencies, names) => {
  const game = gameOn();
  const dependencies = { tickstart: `file:${packedAs('0.3.0')}` };
  write(game, 'package.json', JSON.stringify({ dependencies, devDependencies }));
  upgrade(game);
  expect(Object.keys(JSON.parse(contents(game)['package.json']).devDependencies)).toEqual(names);
});

test.each([
  [undefined, 'tickstart --run report'],
  ['node my-report.js', 'node my-report.js'],
])('a game whose script "report" is %s then has %s', (before, after) => {
  const game = gameOn();
  const own = JSON.parse(contents(game)['package.json']);
  write(game, 'package.json', JSON.stringify({ ...own, scripts: { dev: 'vite', report: before } }));
  upgrade(game);
  expect(JSON.parse(contents(game)['package.json']).scripts).toEqual({
    dev: 'vite',
    report: after,
  });
});

test.each([1, 2])('an upgrade that is killed at write %i can be run again', (count) => {
  buildPackage(); // or that would be what is killed
  const game = gameOn();
  const before = Object.keys(contents(game));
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
  const words = [resolve('tools/new-game'), game, '--upgrade'];
  const die = pathToFileURL(join(temp, 'die.mjs')).href;
  expect(spawnSync(process.execPath, ['--import', die, ...words]).status).not.toBe(0);

  expect(`${spawnSync(process.execPath, words).stdout}`).toContain('0.3.0 is now');
  const after = contents(game);
  const packed = JSON.parse(after['package.json']).dependencies.tickstart.replace('file:', '');
  expect(packed).not.toBe(packedAs('0.3.0'));
  expect(Object.keys(after)).toEqual(
    before.map((path) => (path === packedAs('0.3.0') ? packed : path)),
  );
});

test("a game on the package gets the new one, and the later releases' steps", () => {
  const [game, source] = [gameOn(packedAs(manifest.version)), join(temp, 'next')];
  for (const path of ['tools/new-game', 'tools/package', 'tools/load.js'])
    cpSync(path, join(source, path), { recursive: true });
  write(source, 'lib/built.js', '');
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

  write(game, 'AGENTS.md', "The owner's own notes");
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
