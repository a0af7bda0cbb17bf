// Everything is filmed in a temporary folder, so a film that fails leaves the last one as it was.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../output.ts';

export interface Workspace {
  /** For the build, and for single frames. */
  scratch: string;
  /** For the files that the owner gets. */
  finished: string;
  /** Copies the finished files to a folder. If one cannot go there, it throws, and keeps them. */
  deliver(folder: string): void;
}

/** Its folders are removed when the process ends, by itself or by a signal. */
export function openWorkspace(): Workspace {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const root = mkdtempSync(join(tmpdir(), 'tickstart-film-'));
  const [scratch, finished] = [join(root, 'scratch'), join(root, 'finished')];
  let needless = root;
  // Another thread may still be writing a frame.
  process.on('exit', () => rmSync(needless, { recursive: true, force: true, maxRetries: 3 }));
  mkdirSync(scratch);
  mkdirSync(finished);

  function deliver(folder: string): void {
    const faults: string[] = [];
    for (const name of readdirSync(finished)) {
      try {
        writeWhole(join(folder, name), readFileSync(join(finished, name)));
      } catch (error) {
        faults.push((error as Error).message);
      }
    }
    if (faults.length === 0) return;
    needless = scratch;
    throw new Error([...faults, `All that was filmed is kept in ${finished}`].join('\n'));
  }

  return { scratch, finished, deliver };
}
