// Reads and writes a game's tuning.json.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { TuningFile } from '../../src/systems/services/tuning/index.ts';
import { parseJson } from '../json.ts';
import { writeWhole } from '../output.ts';

const NAME = 'tuning.json';
const EXAMPLE = '"player.speed": 300';

export const finite = v.pipe(v.number(), v.finite());
export const numberName = v.pipe(v.string(), v.includes('.'));
const ENTRY = v.union([finite, v.strictObject({ value: finite, inCode: v.optional(finite) })]);

export const tuningPath = (root: string): string => join(root, NAME);

/** A missing or empty file has no entries. One that cannot be read throws an error that says why. */
export function readTuning(root: string): TuningFile {
  const json = existsSync(tuningPath(root)) ? parse(readFileSync(tuningPath(root))) : {};
  if (json?.constructor !== Object) fail(`should hold an object, such as { ${EXAMPLE} }`);
  const entries = Object.entries(json).map(([name, entry]) => {
    if (!v.is(numberName, name) || !v.is(ENTRY, entry))
      fail(`has a bad entry "${name}". An entry names a group and a number, as in ${EXAMPLE}`);
    return [name, typeof entry === 'number' ? { value: entry } : entry];
  });
  return Object.fromEntries(entries);
}

/** In the order of the names, so that a change makes a small diff. */
export function writeTuning(root: string, tuning: TuningFile): void {
  const sorted = Object.keys(tuning)
    .sort()
    .map((name) => [name, tuning[name]]);
  writeWhole(tuningPath(root), `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

function parse(bytes: Buffer): unknown {
  if (bytes.includes(0)) fail('is not UTF-8 text. Save it with the encoding UTF-8');
  try {
    const text = new TextDecoder().decode(bytes);
    return text.trim() === '' ? {} : parseJson(text);
  } catch (error) {
    const { line, message } = error as Error & { line: number };
    fail(`is not JSON (line ${line}: ${message}). Mend it, or delete it to undo all tuning`);
  }
}

/** The fault is in a file, not in this code, so a stack would only bury the message. */
function fail(fault: string): never {
  throw Object.assign(new Error(`${NAME} ${fault}.`), { stack: '' });
}
