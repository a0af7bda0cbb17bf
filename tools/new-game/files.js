import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer | string>} Files By path, with forward slashes on every system. */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a used clone has and a tarball does not. */
const STRAYS =
  /(^|\/)(\.DS_Store|Thumbs\.db|\._.*)$|\.(tiled-session|orig|swp)$|systems\/assets\/keys\.ts$/;

/**
 * npm renames .gitignore as it unpacks. It never packs the lockfile, so the `prepare` script puts
 * a copy where it does. With scripts turned off there is none, and `npm install` makes a new one.
 */
const PACKED_AS = { '.gitignore': '.npmignore', 'package-lock.json': 'release/package-lock.json' };

/**
 * The files that package.json lists, the same from a clone as from a tarball.
 * @returns {Files}
 */
export function readTemplate() {
  /** @type {Files} */
  const files = new Map();
  /** @type {(path: string) => void} */
  const add = (path) => {
    const file = join(ROOT, path);
    if (STRAYS.test(path) || !existsSync(file)) return;
    if (statSync(file).isFile()) files.set(path, readFileSync(file));
    else for (const name of readdirSync(file)) add(`${path}/${name}`);
  };

  ['package.json', 'package-lock.json', '.npmignore'].forEach(add);
  JSON.parse(text(files, 'package.json')).files.forEach(add);
  for (const [path, packed] of Object.entries(PACKED_AS)) {
    const content = files.get(path) ?? files.get(packed);
    if (content) files.set(path, content);
    files.delete(packed);
  }
  return files;
}

/** @type {(files: Files, path: string) => string} */
export function text(files, path) {
  if (!files.has(path)) throw new Error(`This copy of Tickstart has no ${path}.`);
  return String(files.get(path));
}

/**
 * Puts `replacement` in place of `pattern`, letter for letter.
 * @type {(files: Files, path: string, pattern: RegExp, replacement?: string) => void}
 */
export function edit(files, path, pattern, replacement = '') {
  const before = text(files, path);
  if (!before.match(pattern)) throw new Error(`This copy's ${path} has no ${pattern} to replace.`);
  files.set(
    path,
    before.replace(pattern, () => replacement),
  );
}

/** @type {(files: Files, pattern: RegExp) => void} */
export function remove(files, pattern) {
  for (const path of files.keys()) if (pattern.test(path)) files.delete(path);
}

/** @type {(value: unknown) => string} */
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
