import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer | string>} Files By path, with forward slashes on every system. */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a used clone has and a tarball does not. */
const STRAYS =
  /(^|\/)(\.DS_Store|Thumbs\.db|\._.*)$|\.(tiled-session|orig|swp|yours)$|systems\/assets\/keys\.ts$/;

/**
 * npm renames .gitignore as it unpacks. It never packs the lockfile, so the `prepare` script puts
 * a copy where it does. With scripts turned off there is none, and `npm install` makes a new one.
 */
const PACKED_AS = { '.gitignore': '.npmignore', 'package-lock.json': 'release/package-lock.json' };

/**
 * Reads these files, and all that is in these folders. One that is not there is left out.
 * @type {(root: string, paths: string[]) => Files}
 */
export function readFiles(root, paths) {
  /** @type {Files} */
  const files = new Map();
  /** @type {(path: string) => void} */
  const add = (path) => {
    const file = join(root, path);
    if (STRAYS.test(path) || !existsSync(file)) return;
    if (statSync(file).isFile()) files.set(path, readFileSync(file));
    else for (const name of readdirSync(file)) add(posix.join(path, name));
  };
  paths.forEach(add);
  return files;
}

/**
 * This copy of Tickstart, the same from a clone as from a tarball.
 * @returns {Files}
 */
export function readSource() {
  const listed = parse(readFiles(ROOT, ['package.json']), 'package.json').files;
  const files = readFiles(ROOT, ['package.json', 'package-lock.json', '.npmignore', ...listed]);
  for (const [path, packed] of Object.entries(PACKED_AS)) {
    const content = files.get(path) ?? files.get(packed);
    if (content) files.set(path, content);
    files.delete(packed);
  }
  return files;
}

/**
 * With line ends as git stores them, and no byte-order mark.
 * @type {(content: Buffer | string) => string}
 */
export const plain = (content) =>
  new TextDecoder().decode(Buffer.from(content)).replaceAll('\r\n', '\n');

/** @type {(files: Files, path: string) => string} */
export function text(files, path) {
  const content = files.get(path);
  if (content === undefined) throw new Error(`There is no ${path}.`);
  return plain(content);
}

/**
 * @param {Files} files
 * @param {string} path
 */
export function parse(files, path) {
  const source = text(files, path);
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new Error(`${path} is not JSON: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * Whether a path is one of these, or begins with one.
 * @type {(path: string, starts: string[]) => boolean}
 */
export const within = (path, starts) => starts.some((start) => path.startsWith(start));

/** @type {(files: Files, starts: string[]) => void} */
export function remove(files, starts) {
  for (const path of files.keys()) if (within(path, starts)) files.delete(path);
}

/** @type {(value: unknown) => string} */
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
