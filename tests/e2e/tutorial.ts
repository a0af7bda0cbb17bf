import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { patch, toLines, toText } from '../manual/lines.ts';

/**
 * Follows a game's docs/tutorial.md. A block belongs to the path that last ended a paragraph, as in
 * "In `src/config.ts`:". A diff changes that file, and any other block but `sh` is the whole of it.
 */
export function followTutorial(game: string) {
  const page = readFileSync(join(game, 'node_modules/tickstart/docs/tutorial.md'), 'utf8');
  const changed = new Set<string>();
  let path = '';
  for (const [, named, kind, code] of page.matchAll(
    /(?:`(\S+)`:\n\n)?^```(\w+)[^\n]*\n(.*?)^```$/gms,
  )) {
    if (kind === 'sh') continue;
    if (!named && kind !== 'diff') throw new Error(`No path comes before:\n${code}`);
    path = named ?? path;
    const file = join(game, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, kind === 'diff' ? applyDiff(readFileSync(file, 'utf8'), code) : code);
    changed.add(path);
  }
  return [...changed];
}

const applyDiff = (text: string, diff: string) =>
  toText(patch(toLines(text), toLines(diff.trimEnd())));
