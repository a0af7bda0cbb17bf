// Adds up what the runs have shown.
import type { About, Box, Run, Stint, Track } from './findings.ts';
import type { Report } from './gather.ts';
import { groupBy } from './repeats.ts';

export interface MapTally {
  name: string;
  players: number;
  tracks: (Track & { run: Run })[];
  /** The moment that its picture is made from. A map that nobody reached has none. */
  model?: { id: string; tick: number; frame: Box };
}

export type Result = Stint & { run: Run };

export interface LevelTally {
  name: string;
  /** These two count players. */
  reached: number;
  won: number;
  attempts: number;
  /** The times of the wins that are not in doubt, the best first. */
  winMs: number[];
  /** Each win, and each stint that has a score. */
  results: Result[];
  maps: MapTally[];
}

export interface CrashTally {
  message: string;
  place?: string;
  runs: Run[];
}

export const nameOf = ({ id, source }: Run): string => `${source} (${id})`;

/** A playtest is one player's. Nothing says whose a single run is, so each counts as another player. */
export function countPlayers(runs: Run[]): number {
  return new Set(runs.map((run) => run.sitting ?? run)).size;
}

export const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export function describeTotals({ runs, repeats, problems }: Report): string {
  const stale = runs.filter(({ failure }) => failure).length;
  return [
    `${counted(runs.length, 'run')} by ${counted(countPlayers(runs), 'player')}.`,
    stale > 0 && `${stale} no longer ${stale === 1 ? 'holds' : 'hold'}.`,
    repeats > 0 && `Left out: ${counted(repeats, 'repeat')}.`,
    problems.length > 0 && `Could not be read: ${problems.length}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The game's levels in playing order, and then any other that a run has been in. */
export function levelsOf(runs: Run[], about: About): LevelTally[] {
  const stints = runs.flatMap((run) => run.stints.map((stint) => ({ ...stint, run })));
  const tracks = runs.flatMap((run) => run.tracks.map((track) => ({ ...track, run })));
  const stintsIn = groupBy(stints, ({ level }) => level);
  const tracksIn = groupBy(tracks, ({ level }) => level);
  const known = new Map(about.levels);

  return [...new Set([...known.keys(), ...stintsIn.keys()])].map((name) => {
    const all = stintsIn.get(name) ?? [];
    const wins = all.filter(({ outcome }) => outcome === 'won');
    const inMap = groupBy(tracksIn.get(name) ?? [], ({ map }) => map);
    const maps = new Set([...inMap.keys(), ...(known.get(name) ?? [])]);
    return {
      name,
      reached: countPlayers(all.map(({ run }) => run)),
      won: countPlayers(wins.map(({ run }) => run)),
      attempts: all.reduce((sum, { attempts }) => sum + attempts, 0),
      winMs: wins.flatMap(({ run, ms }) => (run.doubt ? [] : ms)).sort((a, b) => a - b),
      results: all.filter(isResult),
      maps: [...maps].map((map) => tallyMap(map, inMap.get(map) ?? [])),
    };
  });
}

export const isResult = ({ outcome, score }: Stint): boolean =>
  outcome === 'won' || score !== undefined;

function tallyMap(name: string, tracks: MapTally['tracks']): MapTally {
  const players = countPlayers(tracks.map(({ run }) => run));
  if (tracks.length === 0) return { name, players, tracks };
  // Start data that was made up could draw anything, anywhere.
  const trusted = tracks.filter(({ run }) => !run.doubt);
  const models = trusted.length > 0 ? trusted : tracks;
  const { run, tick } = models.reduce((a, b) => (b.tick < a.tick ? b : a));
  const frame = models.map((track) => track.frame).reduce(around);
  return { name, players, tracks, model: { id: run.id, tick, frame } };
}

/** The smallest box that holds both. */
export function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

/** One line of code is one crash, whatever its message says each time. The commonest comes first. */
export function crashesOf(runs: Run[]): CrashTally[] {
  // A crash that Node does not repeat has no line, unless another run has crashed with the same words.
  const places = new Map(runs.map(({ crash }) => [crash?.message, crash?.place]));
  const crashes = runs.flatMap((run) => {
    const { crash, reportedCrash: message } = run;
    const isAnother =
      message !== undefined && (!crash || run.failure) && message !== crash?.message;
    return [
      ...(crash ? [{ ...crash, run }] : []),
      ...(isAnother ? [{ message, place: places.get(message), run }] : []),
    ];
  });
  return [
    ...groupBy(crashes, ({ message, place }) => (place ? `at ${place}` : `: ${message}`)).values(),
  ]
    .map((same) => ({ ...same[0], runs: [...new Set(same.map(({ run }) => run))] }))
    .sort((a, b) => b.runs.length - a.runs.length);
}
