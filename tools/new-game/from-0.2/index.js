// Turns a 0.2.0 game or clone into a game on the package, in memory.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fingerprint, parse, plain, readFiles, within } from '../files.js';
import { gameFiles } from '../game.js';
import { rewriteImports } from './imports.js';
import { convertManifest } from './manifest.js';
import { applyPassages } from './passages.js';
import { CODE, generated, notes, ours, released, renewed, stock, unread } from './rules.js';

/** @type {(folder: string, manifest: Record<string, unknown>, packed: [string, Buffer]) => [import('../write.js').Changes, string[]]} */
export function convert(folder, manifest, packed) {
  const found = readFiles(folder, ['.'], (path, isFile) => {
    if (!isFile) return !new RegExp(unread).test(path);
    return CODE.test(path) || path in released.files || within(path, [...ours, ...generated]);
  });
  const fresh = gameFiles({ folder: basename(folder), packed });
  const texts = new Map([...found].map(([path, content]) => [path, plain(content)]));
  const [changes, said] = [new Map(), /** @type {string[]} */ ([])];
  /** @type {import('./rules.js').Game} */
  const game = {
    texts,
    say: (path, note) => said.push(`${path}: ${note}\n`),
    setAside(path, note) {
      let copy = `${path}.yours`;
      for (let n = 2; existsSync(join(folder, copy)); n++) copy = `${path}.${n}.yours`;
      changes.set(copy, found.get(path));
      texts.delete(path);
      game.say(path, `yours is now ${copy}. ${note}`);
    },
  };
  sortOut(game, fresh);
  applyPassages(game);
  rewriteImports(game);
  convertManifest(game, manifest, parse(fresh, 'package.json'));

  for (const [path, before] of found) {
    const after = texts.get(path);
    if (after === plain(before)) continue;
    const isMisread = after?.includes('\uFFFD') && !before.includes('\uFFFD');
    if (isMisread) throw new Error(`${path} is not UTF-8. Save it as that, and try again.`);
    changes.set(path, before.includes('\r\n') ? after?.replaceAll('\n', '\r\n') : after);
  }
  return [changes, said];
}

/** @type {(game: import('./rules.js').Game, fresh: import('../files.js').Files) => void} */
function sortOut({ texts, say, setAside }, fresh) {
  const edited = new Map(
    [...texts].filter(([p, t]) => !released.files[p]?.includes(fingerprint(t))),
  );
  for (const path of [...texts.keys()]) {
    const needed = stock[path]?.find((other) => edited.has(other));
    if (within(path, generated)) texts.delete(path);
    else if (!edited.has(path)) {
      if (needed) say(path, `it stays in place of Tickstart's, since it uses your ${needed}.`);
      else if (renewed.includes(path)) texts.set(path, plain(fresh.get(path) ?? ''));
      else texts.delete(path);
    } else if (!released.files[path]) {
      if (within(path, ours)) say(path, notes.added);
    } else if (within(path, [...ours, 'tests/'])) setAside(path, notes.ours);
    else if (notes[path] ?? stock[path]) say(path, notes[path] ?? notes.stock);
  }
}
