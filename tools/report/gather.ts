// Opens the files, plays their runs, and paints the maps.
import { availableParallelism } from 'node:os';
import { Crew } from './Crew.ts';
import { failed, type About, type Entry, type Problem, type Run } from './findings.ts';
import type { Inputs } from './inputs.ts';
import { withoutCopies, withoutRepeats } from './repeats.ts';
import { levelsOf, type LevelTally, type MapTally } from './tally.ts';

export interface Report {
  about: About;
  /** Each attempt once, whether or not it holds. */
  runs: Run[];
  /** Of every run that was found. */
  ids: Set<string>;
  repeats: number;
  problems: Problem[];
  levels: LevelTally[];
  /** Each map's picture, or why it has none. */
  pictures: Map<MapTally, { address?: string; why?: string }>;
}

/** Each has a copy of the game, and takes some seconds to start. */
const MOST_PLAYERS = 4;
/** A second process pays for its start only with this many runs. */
const RUNS_A_PLAYER = 50;

export async function gather({ files, problems }: Inputs, limitMs: number): Promise<Report> {
  const crew = new Crew(limitMs);
  try {
    const opened = await crew.map(
      files,
      (player, { path, name }) => player.ask('open', path, name),
      (why, { name }) => ({ entries: [], problems: [{ source: name, why }] }),
    );
    const found = opened.flatMap(({ entries }) => entries);
    const entries = withoutCopies(found);

    crew.growTo(
      Math.min(Math.ceil(entries.length / RUNS_A_PLAYER), availableParallelism(), MOST_PLAYERS),
    );
    const showProgress = progressOf(entries.length);
    const played = await crew.map<Entry, Run>(
      entries,
      async (player, entry) => ({
        ...entry,
        ...(await player.ask('play', entry).finally(showProgress)),
      }),
      (why, entry) => ({ ...entry, ...failed(why) }),
    );
    const runs = withoutRepeats(played);

    const about = await crew.players[0].ask('about');
    const levels = levelsOf(runs, about);
    return {
      about,
      runs,
      ids: new Set(found.map(({ id }) => id)),
      repeats: found.length - runs.length,
      problems: [...problems, ...opened.flatMap((file) => file.problems)],
      levels,
      pictures: await paintMaps(crew, levels),
    };
  } finally {
    crew.stop();
  }
}

async function paintMaps(crew: Crew, levels: LevelTally[]): Promise<Report['pictures']> {
  const maps = levels.flatMap((level) => level.maps).filter(({ model }) => model);
  const pictures = await crew.map<MapTally, { address?: string; why?: string }>(
    maps,
    async (player, { model }) => ({
      address: await player.ask('paint', model!.id, model!.tick, model!.frame),
    }),
    (why) => ({ why }),
  );
  return new Map(maps.map((map, n) => [map, pictures[n]]));
}

function progressOf(total: number): () => void {
  let done = 0;
  return () => {
    if (!process.stdout.isTTY) return;
    process.stdout.write(`\rPlayed ${++done} of ${total} runs.${done === total ? '\n' : ''}`);
  };
}
