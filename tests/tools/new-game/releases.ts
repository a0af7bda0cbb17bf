// Earlier releases, from git's history.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const COMMITS = { '0.2.0': 'c0375bb', '0.3.0': '37611a2' };

export function checkOut(version: keyof typeof COMMITS, folder: string): string {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMITS[version]], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

export function newGame(release: string, ...words: string[]): void {
  execFileSync(process.execPath, [join(release, 'tools/new-game/index.js'), ...words]);
}
