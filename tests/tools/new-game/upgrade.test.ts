import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { gameFiles } from '../../../tools/new-game/game.js';
import { writeAll } from '../../../tools/new-game/write.js';
import { checkOutFirstRelease, makeOldGame } from './firstRelease.ts';
import { readFolder } from './folder.ts';

const temp = mkdtempSync(join(tmpdir(), 'upgrade-'));
afterAll(() => rmSync(temp, { recursive: true }));
const release = checkOutFirstRelease(join(temp, 'release'));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const fresh = gameFiles({ folder: 'game' });

let game;
let count = 0;
beforeEach(() => void (game = makeOldGame(release, join(temp, `game-${count++}`), '--blank')));

const upgrade = (...flags) =>
  spawnSync(process.execPath, [resolve('tools/new-game/index.js'), '--upgrade', ...flags], {
    cwd: game,
    encoding: 'utf8',
  });
const read = (path) => readFileSync(join(game, path), 'utf8');
const edit = (path, change) => writeFileSync(join(game, path), change(read(path)));
const editJson = (path, change) =>
  edit(path, (text) => {
    const value = JSON.parse(text);
    change(value);
    return JSON.stringify(value);
  });
const texts = (files, pattern) =>
  Object.fromEntries(
    [...files].filter(([path]) => pattern.test(path)).map(([path, bytes]) => [path, `${bytes}`]),
  );
const inGame = (pattern = /./) => texts(Object.entries(readFolder(game)), pattern);
const OURS =
  /^(src\/systems\/(?!ui\/theme)|tools\/|docs\/(?!perf|pictures)|\.github|[a-z]+\.?config\.)/;
const THEIRS = /^(src\/(?!systems|theme)|public|tests\/(playtests|replays)|index|README)/;

test.each([
  ['a blank game', () => game],
  ['the demo', () => makeOldGame(release, join(temp, 'demo'))],
  ['a plain clone', () => checkOutFirstRelease(join(temp, 'clone'))],
])("%s gets all of Tickstart's side, keeps all of its own, and only once", (_, make) => {
  game = make();
  const own = inGame(THEIRS);
  const { status, stdout } = upgrade();
  expect(status).toBe(0);
  expect(stdout).toContain(`Tickstart 0.1.0 is now ${version}. Next:\n  npm install`);
  expect(stdout).toContain('updated  src/systems/loop/Loop.ts');
  expect(inGame(OURS)).toEqual(texts(fresh, OURS));
  expect(inGame(THEIRS)).toEqual(own);
  expect(inGame(/\.yours$|^\.ci|^tests\/(?!playtests|replays)/)).toEqual({});
  const { scripts, devDependencies, engines } = JSON.parse(fresh.get('package.json'));
  const manifest = JSON.parse(read('package.json'));
  expect(manifest).toMatchObject({ version: '0.1.0', devDependencies, engines });
  expect([manifest.scripts, manifest.bin]).toEqual([scripts, undefined]);
  expect(JSON.parse(read('tickstart.json')).version).toBe(version);

  const after = inGame();
  expect(upgrade().stdout).toContain(`has Tickstart ${version} already`);
  expect(inGame()).toEqual(after);
});

test('the version is the same in package.json and tickstart.json', () => {
  expect(JSON.parse(readFileSync('tickstart.json', 'utf8')).version).toBe(version);
});

test('a dry run says the same, and changes nothing', () => {
  const before = inGame();
  const { stdout } = upgrade('--dry-run');
  expect(inGame()).toEqual(before);
  const list = (report) => report.split('\n\n').slice(0, -1);
  expect(list(stdout)).toEqual(list(upgrade().stdout));
  expect(stdout).toContain('dry run');
});

test("each of the owner's edits is kept and named", () => {
  appendFileSync(join(game, 'src/systems/loop/Loop.ts'), '// mine\n');
  writeFileSync(join(game, 'src/systems/loop/Loop.ts.yours'), 'older');
  edit('src/systems/display/index.ts', (text) => text.replace(/.*disablePreFX.*\n/, ''));
  writeFileSync(join(game, 'src/systems/mine.ts'), 'mine');
  appendFileSync(join(game, 'tools/tiled/xml.ts'), '// mine\n');
  appendFileSync(join(game, '.gitignore'), '.env\n');
  rmSync(join(game, '.github/workflows/deploy.yml'));
  editJson('package.json', ({ scripts, dependencies, engines }) => {
    Object.assign(scripts, { dev: 'vite --open', mine: 'echo' });
    dependencies.howler = '^2';
    engines.node = '>=24';
  });
  const { stdout } = upgrade();
  for (const line of [
    'Loop.ts: replaced. Yours is in src/systems/loop/Loop.ts.2.yours',
    'display/index.ts: your edit stays',
    'mine.ts: you added it',
    'xml.ts: ',
    '.gitignore: your',
    'deploy.yml: you removed it',
    'scripts dev: your edit stays',
    'engines node: replaced. Yours is in package.json.yours',
  ]) {
    expect(stdout).toContain(line);
  }
  expect(read('src/systems/loop/Loop.ts.2.yours')).toMatch(/\/\/ mine\n$/);
  expect(read('src/systems/loop/Loop.ts.yours')).toBe('older');
  expect(read('src/systems/display/index.ts')).not.toContain('disablePreFX');
  expect(Object.values(inGame(/xml\.ts/)).join()).toContain('// mine');
  expect(read('.gitignore')).toContain('.env\n');
  expect(inGame(/deploy\.yml/)).toEqual({});
  expect(read('package.json.yours')).toContain('>=24');
  expect(JSON.parse(read('package.json'))).toMatchObject({
    scripts: { dev: 'vite --open', mine: 'echo' },
    dependencies: { howler: '^2' },
  });
  const after = inGame();
  upgrade();
  expect(inGame()).toEqual(after);
});

test("the theme moves to the owner's side, with its edits and its imports", () => {
  edit('src/systems/ui/theme.ts', (text) => text.replace('0x00dd00', '0xff00ff'));
  const theme = read('src/systems/ui/theme.ts');
  expect(upgrade().stdout).toContain('moves to src/theme.ts');
  expect(read('src/theme.ts')).toBe(theme.replace("'../assets'", "'./systems/assets'"));
});

test("a src/theme.ts of the owner's is not overwritten", () => {
  writeFileSync(join(game, 'src/theme.ts'), 'mine');
  const before = inGame(/theme\.ts/);
  upgrade();
  expect(inGame(/theme\.ts/)).toEqual(before);
});

test('line ends and marks that Windows adds are no edits', () => {
  for (const path of Object.keys(inGame(/\.(ts|js|json|md|yml)$/))) {
    edit(path, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  expect(upgrade().stdout).not.toMatch(/yours|your edit/);
});

test('a later release tells edits by the record', () => {
  game = join(temp, 'recorded');
  writeAll(game, fresh);
  expect(upgrade().stdout).toContain('already');
  // As if the game had been given another Loop.ts, and the owner had edited Track.ts after it.
  edit('src/systems/loop/Loop.ts', () => read('tsconfig.json'));
  edit('src/systems/loop/Track.ts', () => 'mine');
  editJson('tickstart.json', (record) => {
    record.version = '0.1.5';
    for (const name of ['Loop', 'Track']) {
      record.parts[`src/systems/loop/${name}.ts`] = record.parts['tsconfig.json'];
    }
  });
  upgrade();
  expect(inGame(OURS)).toEqual({
    ...texts(fresh, OURS),
    'src/systems/loop/Track.ts.yours': 'mine',
  });
});

test.each([
  ['is not a Tickstart game', () => rmSync(join(game, 'src'), { recursive: true })],
  ['package.json is not JSON', () => edit('package.json', (text) => text.slice(0, 99))],
  ['package-lock.json is not JSON', () => edit('package-lock.json', () => '<<<<<<<')],
  ['is newer than', () => writeFileSync(join(game, 'tickstart.json'), '{"version":"0.10.0"}')],
  ['has no version', () => writeFileSync(join(game, 'tickstart.json'), 'null')],
  [
    "not on Tickstart's side",
    () =>
      writeFileSync(
        join(game, 'tickstart.json'),
        '{"version":"0.1.5","parts":{"tools/../src/game.ts":""}}',
      ),
  ],
  ['Nothing was changed', () => mkdirSync(join(game, 'tickstart.json'))],
  ['Nothing was changed', () => writeFileSync(join(game, 'src/systems/handover'), 'in the way')],
])('"%s" leaves the game as it was', (message, spoil) => {
  spoil();
  const before = inGame();
  const { status, stderr } = upgrade();
  expect(stderr).toContain(message);
  expect([status, inGame()]).toEqual([1, before]);
});
