import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Makes all of these changes or, if one fails, none. Undefined content removes a file.
 * @type {(folder: string, changes: Map<string, Buffer | string | undefined>) => void}
 */
export function writeAll(folder, changes) {
  /** @type {[string, Buffer | undefined][]} */
  const done = [];
  try {
    for (const [path, content] of changes) {
      const file = join(folder, path);
      done.push([file, existsSync(file) ? readFileSync(file) : undefined]);
      put(file, content);
    }
  } catch (error) {
    for (const [file, before] of done.reverse()) {
      // The one that failed may be as it was, and refuse to be written again.
      const now = existsSync(file) ? readFileSync(file) : undefined;
      if (now !== before && !(now && before?.equals(now))) put(file, before);
    }
    throw new Error(`Nothing was changed. ${/** @type {Error} */ (error).message}`);
  }
}

/** @type {(file: string, content?: Buffer | string) => void} */
function put(file, content) {
  if (content !== undefined) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return;
  }
  rmSync(file);
  for (let above = dirname(file); readdirSync(above).length === 0; above = dirname(above)) {
    rmdirSync(above);
  }
}
