import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const COMMIT = 'e868eef';

/** Writes the first release to a new folder, from git's history. */
export function checkOutFirstRelease(folder) {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

/** Makes a game with the first release's own script. */
export function makeOldGame(release, folder, ...flags) {
  execFileSync(process.execPath, [join(release, 'tools/new-game/index.js'), folder, ...flags]);
  return folder;
}
