// One attempt may come more than once: as the same code again, as a shared run and within a playtest,
// or in two playtests of one sitting, between which it has grown longer.
import { createHash } from 'node:crypto';
import { inputsOfVersion1, readTape } from '../../src/systems/engine/replay/forTools.ts';
import type { Entry, Run } from './findings.ts';
import { readRun } from './folder.ts';

/** Leaves out exact copies, which need not even be played. */
export function withoutCopies(entries: Entry[]): Entry[] {
  const groups = groupBy(entries, (it) => JSON.stringify([it.id, it.sitting, it.place]));
  return [...groups.values()].map((copies) => copies.find((it) => it.reportedCrash) ?? copies[0]);
}

/**
 * Leaves out each run that is only the beginning of another, or all of it. It takes runs that have been
 * played, so that a copy which was tampered with cannot take the place of the real one.
 */
export function withoutRepeats(runs: Run[]): Run[] {
  const groups = groupBy(runs, ({ start }) => start);
  const kept = new Set([...groups.values()].flatMap(longestOf));
  return runs.filter((run) => kept.has(run));
}

/** Takes runs that began alike, which is rare unless they are one attempt or the game has a fixed seed. */
function longestOf(runs: Run[]): Run[] {
  if (runs.length === 1) return runs;
  const lengths = [...new Set(runs.map(({ ticks }) => ticks))].sort((a, b) => a - b);
  const kept: Run[] = [];
  const beginnings = new Map<string, Run[]>();

  const richness = (run: Run): number => Number(!!run.reportedCrash) * 2 + Number(!!run.sitting);
  for (const run of runs.toSorted((a, b) => b.ticks - a.ticks || richness(b) - richness(a))) {
    const hashes = hashBeginnings(run, lengths);
    const alike = (beginnings.get(hashes.at(-1)!) ?? []).filter(
      (it) => !it.sitting || !run.sitting,
    );
    // A key that play has begun to read meanwhile changes the input from the start, but not the place.
    const inPlace = kept.filter(
      (it) => run.sitting && it.sitting === run.sitting && it.place === run.place,
    );
    const longer = [...inPlace, ...alike].find((it) => mayStandFor(it, run));
    if (longer) {
      longer.sitting ??= run.sitting;
      longer.place ??= run.place;
      continue;
    }
    kept.push(run);
    for (const hash of hashes) beginnings.set(hash, [...(beginnings.get(hash) ?? []), run]);
  }
  return kept;
}

function mayStandFor(longer: Run, run: Run): boolean {
  const hasGoneOn = run.ticks < longer.ticks && run.stints.at(-1)?.outcome === 'left';
  return hasGoneOn || (!longer.failure === !run.failure && !longer.doubt === !run.doubt);
}

/** For each of these lengths that the run reaches, a hash of the input that led up to it. */
function hashBeginnings({ id, ticks }: Run, lengths: number[]): string[] {
  const replay = readRun(id);
  const inputs = replay.version === 1 ? inputsOfVersion1(replay.input) : readTape(replay.input);
  const hash = createHash('sha1');
  let next = 0;
  return lengths
    .filter((length) => length <= ticks)
    .map((length) => {
      while (inputs[next]?.tick < length) hash.update(JSON.stringify(inputs[next++]));
      return `${length} ${hash.copy().digest('base64')}`;
    });
}

/** `Map.groupBy` needs Node 21. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
