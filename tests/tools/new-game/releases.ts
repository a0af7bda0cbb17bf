// Earlier releases, from git's history, and what the converter should know of them.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, within } from '../../../tools/new-game/files.js';
import { readFolder } from './folder.ts';

const COMMITS = { '0.1.0': 'e868eef', '0.2.0': 'c0375bb' };

export const KINDS = ['clone', 'demo', 'blank', 'platformer', 'arena', 'first'] as const;
export type Kind = (typeof KINDS)[number];

export function checkOut(version: keyof typeof COMMITS, folder: string): string {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMITS[version]], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

export function newGame(release: string, ...words: string[]): void {
  execFileSync(process.execPath, [join(release, 'tools/new-game/index.js'), ...words]);
}

/** Each kind of 0.2.0 game, in a folder of its name. `first` began as 0.1.0's blank game. */
export function makeOldGames(temp: string): void {
  const clone = checkOut('0.2.0', join(temp, 'clone'));
  newGame(clone, join(temp, 'demo'));
  for (const name of ['blank', 'platformer', 'arena']) {
    newGame(clone, join(temp, name), '--template', name);
  }
  newGame(checkOut('0.1.0', join(temp, '0.1.0')), join(temp, 'first'), '--blank');
  newGame(clone, join(temp, 'first'), '--upgrade');
}

type Forms = Record<string, string[]>;

/** What released.json should hold, given the games above and the paths that are not the owner's. */
export function describeRelease(temp: string, paths: string[]) {
  const files: Forms = {};
  const entries: Record<string, Forms> = { scripts: {}, dependencies: {}, devDependencies: {} };
  const add = (forms: Forms, key: string, form: string) =>
    (forms[key] = [...new Set([...(forms[key] ?? []), form])]);
  const [clone] = KINDS.map((kind) => {
    const game = readFolder(join(temp, kind));
    const own = ['tests/playtests/', 'tests/replays/', ...(kind === 'clone' ? [] : ['README.md'])];
    for (const [path, content] of Object.entries(game)) {
      if (within(path, paths) && !within(path, own)) add(files, path, fingerprint(content));
    }
    const manifest = JSON.parse(`${game['package.json']}`);
    for (const [table, forms] of Object.entries(entries)) {
      for (const name in manifest[table]) add(forms, name, manifest[table][name]);
    }
    return manifest;
  });
  const whole = ['name', 'description', 'bin', 'files'].map((key) => [key, clone[key]]);
  return { files, entries, whole: Object.fromEntries(whole) };
}
