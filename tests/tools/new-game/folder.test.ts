import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fillFolder } from '../../../tools/new-game/folder.js';

const FILES = [
  ['README.md', 'A game'],
  ['src/main.ts', 'play()'],
];

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'new game '));
  for (const role of ['AUTHOR', 'COMMITTER']) {
    vi.stubEnv(`GIT_${role}_NAME`, 'test');
    vi.stubEnv(`GIT_${role}_EMAIL`, 'test@example.com');
  }
});
afterEach(() => rmSync(folder, { recursive: true }));

const fill = (files = FILES) => fillFolder(folder, () => new Map(files));
const git = (words) => execFileSync('git', words.split(' '), { cwd: folder, encoding: 'utf8' });

/** Runs in another process, which dies before its `count`th step. Returns whether it got that far. */
function fillAndDie(count) {
  const script = `
    import processes from 'node:child_process';
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    let left = ${count};
    for (const name of ['writeFileSync', 'spawnSync', 'renameSync', 'rmdirSync']) {
      const owner = name in fs ? fs : processes;
      const step = owner[name];
      owner[name] = (...given) => --left ? step(...given) : process.kill(process.pid, 'SIGKILL');
    }
    syncBuiltinESMExports();
    const { fillFolder } = await import(process.argv[1]);
    fillFolder(process.argv[2], () => new Map(${JSON.stringify(FILES)}));`;
  const module = pathToFileURL(resolve('tools/new-game/folder.js')).href;
  const words = ['--input-type=module', '--eval', script, module, folder];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(stderr).toBe('');
  return status !== 0;
}

test.each(['.DS_Store', 'Thumbs.db', 'desktop.ini'])('a folder with only %s is empty', (name) => {
  writeFileSync(join(folder, name), 'clutter');
  expect(fill()).toBeUndefined();
  expect(git('ls-files')).toBe('README.md\nsrc/main.ts\n');
  expect(readFileSync(join(folder, name), 'utf8')).toBe('clutter');
});

test('a folder with only .git is empty, and keeps its history and branch', () => {
  git('init -q -b jam');
  git('commit -q --allow-empty -m Mine');
  expect(fill()).toContain('nothing was committed');
  expect(git('log --all --format=%s%d')).toBe('Mine (HEAD -> jam)\n');
  expect(git('status --porcelain')).toBe('?? README.md\n?? src/\n');
});

test('a run that is killed at any step can be run again', () => {
  let step = 1;
  for (; fillAndDie(step); step++) {
    fill();
    expect(readdirSync(folder).sort()).toEqual(['.git', 'README.md', 'src']);
    expect(git('log --format=%s')).toBe('Begin\n');
    expect(git('show HEAD:src/main.ts')).toBe('play()');
    expect(git('status --porcelain')).toBe('');
    rmSync(folder, { recursive: true });
  }
  expect(step).toBeGreaterThan(10);
});

test.each([
  [2, 'is not empty: it holds README.md'],
  [7, 'README.md is in the way'],
])('a file that is written after a kill at step %i is kept', (step, message) => {
  fillAndDie(step);
  writeFileSync(join(folder, 'README.md'), 'mine');
  expect(() => fill()).toThrow(message);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
});

test('a file that cannot be written leaves the folder empty', () => {
  expect(() => fill([...FILES, ['README.md/inside', '']])).toThrow('No game was made');
  expect(readdirSync(folder)).toEqual([]);
});
