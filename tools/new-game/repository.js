import { spawnSync } from 'node:child_process';

/**
 * Makes a folder a git repository with one commit. If git fails, returns what to do about it.
 * @type {(folder: string) => string | undefined}
 */
export function startRepository(cwd) {
  for (const words of ['init -q -b main', 'add -A', 'commit -qm Begin']) {
    const { status, error, stderr } = spawnSync('git', words.split(' '), { cwd, encoding: 'utf8' });
    if (status === 0) continue;
    const cause = error?.message ?? stderr.trim().split('\n').at(-1);
    return `"git ${words}" failed, so make the first commit yourself: ${cause}`;
  }
  return undefined;
}
