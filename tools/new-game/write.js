// An upgrade may run before any package is installed, so it cannot write through ../output.ts.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** @typedef {Map<string, Buffer | string | undefined>} Changes By path. Undefined removes the file. */

/**
 * Writes beside the file and renames, so that a full disk or a kill leaves the old file or the new.
 * @type {(file: string, content: Buffer | string) => void}
 */
function writeWhole(file, content) {
  const old = statSync(file, { throwIfNoEntry: false });
  const target = old ? realpathSync(file) : file; // a link stays a link
  const beside = `${target}.tickstart-part`;
  try {
    writeFileSync(beside, content);
    if (old) chmodSync(beside, old.mode);
    renameSync(beside, target);
  } finally {
    rmSync(beside, { force: true });
  }
}

/** @type {(file: string) => Buffer | undefined} */
const readIfThere = (file) => (existsSync(file) ? readFileSync(file) : undefined);

/**
 * Makes all of these changes or, if one fails, none.
 * @type {(folder: string, changes: Changes) => void}
 */
export function writeAll(folder, changes) {
  /** @type {[string, Buffer | undefined][]} */
  const done = [];
  try {
    for (const [path, content] of changes) {
      const file = join(folder, path);
      const before = readIfThere(file);
      put(file, content);
      done.push([file, before]);
    }
  } catch (error) {
    for (const [file, before] of done.reverse()) put(file, before);
    throw new Error(`Nothing was changed. ${/** @type {Error} */ (error).message}`);
  }
}

/** @type {(file: string, content?: Buffer | string) => void} */
function put(file, content) {
  if (content !== undefined) {
    mkdirSync(dirname(file), { recursive: true });
    return writeWhole(file, content);
  }
  rmSync(file, { force: true });
  for (let above = dirname(file); ; above = dirname(above)) {
    if (!existsSync(above)) continue;
    if (readdirSync(above).length > 0) return;
    rmdirSync(above);
  }
}
