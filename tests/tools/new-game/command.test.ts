import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readFolder } from './folder.ts';

let cwd;
beforeEach(() => void (cwd = mkdtempSync(join(tmpdir(), 'new-game-'))));
afterEach(() => rmSync(cwd, { recursive: true }));

const run = (args, env = {}) =>
  spawnSync(process.execPath, [resolve('tools/new-game/index.js'), ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });

test.each(['.', 'a/b/My Game'])('makes a game in %s', (dir) => {
  expect(run([dir]).status).toBe(0);
  expect(readdirSync(join(cwd, dir))).toEqual(
    expect.arrayContaining(['.gitignore', '.github', '.git', 'vendor', 'src']),
  );
});

test('takes the lone -- that pnpm passes on', () => {
  expect(run(['--', 'game', '--template', 'blank']).status).toBe(0);
  expect(readdirSync(join(cwd, 'game/src/entities'))).not.toContain('Saw.ts');
});

test('as an npm script, takes the folder from where it was typed', () => {
  run(['game'], { npm_lifecycle_event: 'new', INIT_CWD: join(cwd, 'typed') });
  expect(readdirSync(join(cwd, 'typed/game'))).toContain('package.json');
});

test.each(['notes.txt', '.hidden'])('leaves a folder that holds %s as it is', (name) => {
  mkdirSync(join(cwd, 'game'));
  writeFileSync(join(cwd, 'game', name), 'mine');
  const { status, stderr } = run(['game']);
  expect(status).toBe(1);
  expect(stderr).toContain(`is not empty: it holds ${name}`);
  expect(readFolder(cwd)).toEqual({ [`game/${name}`]: Buffer.from('mine') });
});

test('says so when the name is a file', () => {
  writeFileSync(join(cwd, 'game'), 'mine');
  expect(run(['game']).stderr).toContain('is a file');
});

test.each([
  [[], 'Name a folder'],
  [[''], 'Name a folder'],
  [['Jam #2'], 'no # or ?'],
  [['my', 'game'], 'Name one folder'],
  [['game', '--blnak'], '--blnak'],
  [['game', '--title'], 'argument missing'],
  [['game', '--title', ' '], 'one line of text'],
  [['game', '--title', 'a\nb'], 'one line of text'],
  [['game', '--template', 'racer'], 'no template "racer". There are:'],
  [['game', '--template', 'racer', '--blank'], 'not both'],
  [['game', '--dry-run'], 'goes with --upgrade'],
  [['--upgrade', '--blank'], 'takes no template'],
  // As PowerShell leaves `npm run new -- game --title "My Game"`.
  [['game', 'My Game'], 'npm took an option', { npm_config_title: 'true' }],
])('refuses %j with "%s", and writes nothing', (args, message, env = {}) => {
  const { status, stderr } = run(args, env);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).toContain('Usage:');
  expect(stderr).not.toContain('npm run new');
  expect(readdirSync(cwd)).toEqual([]);
});
