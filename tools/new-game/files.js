import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer | string>} Files By path, with forward slashes on every system. */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a used clone has and a tarball does not. */
const STRAYS =
  /(^|\/)(node_modules|\.DS_Store|Thumbs\.db|\._.*)$|\.(tiled-session|orig|swp|yours)$|^src\/keys\.d\.ts$/;

/**
 * Reads these files, and all that is in these folders. One that is not there is left out.
 * @type {(root: string, paths: string[], isWanted?: (path: string, isFile: boolean) => boolean) => Files}
 */
export function readFiles(root, paths, isWanted = () => true) {
  /** @type {Files} */
  const files = new Map();
  /** @type {(path: string) => void} */
  const add = (path) => {
    const file = join(root, path);
    if (STRAYS.test(path) || !existsSync(file)) return;
    const isFile = statSync(file).isFile();
    if (!isWanted(path, isFile)) return;
    if (isFile) files.set(path, readFileSync(file));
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

/** @type {(content: Buffer | string) => string} */
export const fingerprint = (content) =>
  createHash('sha256').update(plain(content)).digest('hex').slice(0, 12);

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
