import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer | string>} Files By path, with forward slashes on every system. */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a used clone has and a tarball does not. */
const STRAYS =
  /(^|\/)(node_modules|\.DS_Store|Thumbs\.db|\._.*)$|\.(tiled-session|orig|swp)$|^src\/keys\.d\.ts$/;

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
 * Takes out each file whose path is one of these, or begins with one.
 * @type {(files: Files, starts: string[]) => void}
 */
export function remove(files, starts) {
  for (const path of files.keys()) {
    if (starts.some((start) => path.startsWith(start))) files.delete(path);
  }
}

/** @type {(value: unknown) => string} */
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
