// release/report holds the page, and each run as a replay, which the dev server opens from a link.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Replay } from '../../src/systems/engine/replay/index.ts';

export const FOLDER = 'release/report';
export const PAGE = `${FOLDER}/index.html`;
const RUNS = `${FOLDER}/runs`;

export const fileOfRun = (id: string): string => `${RUNS}/${id}.replay.json`;

/** Its form was checked before it was written. */
export const readRun = (id: string): Replay => JSON.parse(readFileSync(fileOfRun(id), 'utf8'));

/** Removes the runs of earlier reports, and nothing that someone has put there. */
export function removeRunsBut(kept: Set<string>): void {
  for (const name of existsSync(RUNS) ? readdirSync(RUNS) : []) {
    const id = /^([\da-f]{12})\.replay\.json$/.exec(name)?.[1];
    if (id && !kept.has(id)) rmSync(join(RUNS, name), { force: true });
  }
}
