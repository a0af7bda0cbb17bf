import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { decodeByMark } from '../assets/text.ts';

const COMMIT_LENGTH = 7;

/** The version in a game's package.json and its git commit, such as '1.2.0 4f9c2ab'. Either may be missing. */
export function buildNameOf(root: string): string {
  const file = join(root, 'package.json');
  const { version } = existsSync(file) ? JSON.parse(decodeByMark(readFileSync(file))) : {};
  const git = spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: root, encoding: 'utf8' });
  const commit = git.status === 0 && git.stdout.slice(0, COMMIT_LENGTH);
  return [version, commit].filter(Boolean).join(' ');
}

/** Lets a replay say which build has made it. The name holds no date, so the same source builds the same. */
export function nameBuild(): Plugin {
  return {
    name: 'name-build',
    config({ root = '.' }, { mode }) {
      // A replay that a playtest writes would change with every commit.
      if (mode === 'test') return;
      return { define: { 'import.meta.env.TICKSTART_BUILD': JSON.stringify(buildNameOf(root)) } };
    },
  };
}
