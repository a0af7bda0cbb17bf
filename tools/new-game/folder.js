// A game is written in a draft folder, and moved out when it is whole. So a run can be killed at
// any point and run again, and the second run deletes nothing but a draft.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { startRepository } from './repository.js';

const DRAFT = '.tickstart-draft';
/** The draft's name once it is whole. */
const READY = '.tickstart-ready';
/** What a folder may hold and still count as empty. */
const IGNORED = ['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini', DRAFT];

/**
 * Puts a game into a folder that is new or empty. Returns what its owner should be told, if anything.
 * @type {(folder: string, makeFiles: () => import('./files.js').Files) => string | undefined}
 */
export function fillFolder(folder, makeFiles) {
  const wasStopped = existsSync(join(folder, READY));
  const note = wasStopped
    ? 'This finishes the game that an earlier run began, with the options that it was given.'
    : writeDraft(folder, makeFiles);
  moveOut(join(folder, READY), folder);
  return note;
}

/** @type {typeof fillFolder} */
function writeDraft(folder, makeFiles) {
  refuseUnlessEmpty(folder);
  const files = makeFiles();
  const draft = join(folder, DRAFT);
  rmSync(draft, { recursive: true, force: true });
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), content);
    }
    const note = existsSync(join(folder, '.git'))
      ? 'The folder was already a git repository, so nothing was committed.'
      : startRepository(draft);
    renameSync(draft, join(folder, READY));
    return note;
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw new Error(`No game was made. ${/** @type {Error} */ (error).message}`);
  }
}

/** @type {(folder: string) => void} */
function refuseUnlessEmpty(folder) {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
  const found = readdirSync(folder).find((name) => !IGNORED.includes(name));
  if (found) throw new Error(`${folder} is not empty: it holds ${found}. Name a new folder.`);
}

/** @type {(ready: string, folder: string) => void} */
function moveOut(ready, folder) {
  for (const name of readdirSync(ready)) {
    const target = join(folder, name);
    if (existsSync(target))
      throw new Error(`${target} is in the way. Move it, and run this again.`);
    renameSync(join(ready, name), target);
  }
  rmdirSync(ready);
}
