import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { findCodes, readCode, type Shared } from '../../../src/systems/app/codes/index.ts';
import {
  decodeReplay,
  type Recording,
  type Replay,
} from '../../../src/systems/engine/replay/index.ts';
import { gameOptions } from '../../../src/systems/services/settings/index.ts';
import { decodeByMark } from '../../assets/text.ts';
import { writeWhole } from '../../output.ts';
import type { Entry, Jobs, Problem } from '../findings.ts';
import { fileOfRun } from '../folder.ts';

const MOST_MEGABYTES = 100;
const REPLAY = /^\s*\{[^]*"format"\s*:\s*"tickstart-replay"/;

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Finds the runs in a file, and writes each into the report's folder. */
export async function openFile(
  path: string,
  name: string,
  breathe: () => Promise<void>,
): ReturnType<Jobs['open']> {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const attempt = <Value>(source: string, read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      problems.push({ source, why: (error as Error).message });
    }
  };

  const text = attempt(name, () => readText(path));
  if (text === undefined) return { entries, problems };
  if (REPLAY.test(text)) {
    const { GAME_ID, FORMER_GAME_ID } = gameOptions;
    const replay = attempt(name, () => decodeReplay('It', text, GAME_ID, FORMER_GAME_ID));
    return { entries: replay ? [keep(replay, name)] : [], problems };
  }

  const codes = findCodes(text);
  if (codes.length === 0) problems.push({ source: name, why: 'It holds no replay and no code.' });
  for (const [n, code] of codes.entries()) {
    const source = codes.length > 1 ? `${name}, code ${n + 1}` : name;
    const { sitting, attempts = [] }: Partial<Shared> = attempt(source, () => readCode(code)) ?? {};
    for (const [place, { replay, crash }] of attempts.entries()) {
      const entry = keep(replay, attempts.length > 1 ? `${source}, attempt ${place + 1}` : source);
      entries.push({ ...entry, reportedCrash: crash, ...(sitting && { sitting, place }) });
      await breathe();
    }
  }
  return { entries, problems };
}

function readText(path: string): string {
  if (statSync(path).size > MOST_MEGABYTES * 1e6)
    throw new Error(`It is too large: the limit is ${MOST_MEGABYTES} MB.`);
  return decodeByMark(readFileSync(path));
}

function keep(replay: Replay, source: string): Entry {
  const id = hashOf(replay).slice(0, 12);
  writeWhole(fileOfRun(id), JSON.stringify(replay));
  const { scene, data, seed, rate, ticks } = replay;
  const { time, rnd, build } = replay as Partial<Recording>;
  return { id, source, ticks, build, start: hashOf([scene, data, seed, rate, time, rnd]) };
}
