// Every file that a tool gives its user is written here, so that it is the old file or the new
// one, and never a part of either.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** What Windows answers to a rename while another program has either file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
// An editor or a virus scanner lets go of a file within a moment.
const TRIES = 5;
const WAIT_MS = 200;

/** Writes a file whole, with its folders. If that fails, it throws, and the old file stays. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  // The library's own write takes no notice of a disk that fills up half-way. Node's does.
  const fill = (draft: string): void => writeFileSync(draft, content);
  for (let tries = 1; ; tries++) {
    try {
      mkdirSync(dirname(file), { recursive: true });
      return writeFileAtomic.sync(file, '', { tmpfileCreated: fill });
    } catch (cause) {
      const { code = '', message } = cause as NodeJS.ErrnoException;
      const isInUse = IN_USE.includes(code);
      if (!isInUse || tries === TRIES) {
        const hint = isInUse ? ' It may be read-only, or open in another program.' : '';
        throw new Error(`${file} could not be written, and is as it was.${hint} (${message})`, {
          cause,
        });
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    }
  }
}
