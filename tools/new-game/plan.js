// An upgrade writes down its changes before it makes them, so that a second run can finish them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, parse, readFiles } from './files.js';
import { readIfThere, writeAll, writeWhole } from './write.js';

export const PLAN = 'tickstart-upgrade.unfinished';

/** @type {(folder: string, changes: import('./write.js').Changes, report: string) => void} */
export function writePlan(folder, changes, report) {
  const steps = [...changes].map(([path, content]) => {
    const forms = [readIfThere(join(folder, path)) ?? '', content ?? ''].map(fingerprint);
    return [path, forms, content && Buffer.from(content).toString('base64')];
  });
  writeWhole(join(folder, PLAN), JSON.stringify({ steps, report }));
  writeAll(folder, changes, () => rmSync(join(folder, PLAN)));
  rmSync(join(folder, PLAN));
}

/** @type {(folder: string) => string} Returns the report of the upgrade that was stopped. */
export function finishPlan(folder) {
  const { steps, report } = parse(readFiles(folder, [PLAN]), PLAN);
  const changes = new Map();
  for (const [path, forms, content] of steps) {
    const now = readIfThere(join(folder, path));
    if (path.split(/[\\/]/).includes('..') || (now && !forms.includes(fingerprint(now)))) {
      throw new Error(`${path} is not as a stopped upgrade left it. Move it away, and try again.`);
    }
    changes.set(path, content === null ? undefined : Buffer.from(content, 'base64'));
  }
  writeAll(folder, changes.set(PLAN, undefined));
  return `This finishes an upgrade that was stopped half-way.\n${report}`;
}
