// Saves and replays hold a level by its name, which changes as levels are added, moved or renumbered.
import { levelAliases, levelHashes, levelNames, levelShapes } from './manifest';
import { shortHash } from './shortHash';

/** What is known of a level, as it is or as it once was. */
export interface Trace {
  name: string;
  path?: string;
  hash?: string;
  shape?: string;
}

/** A level's path below public/assets/levels, which no other file can change. */
export const levelPath = (name: string): string =>
  levelAliases.find((alias) => alias[1] === name)?.[0] ?? name;

const folderOf = (path: string): string => path.replace(/[^/]*$/, '');
const fileOf = (path: string): string => path.replace(/.*\//, '');
const wordsOf = (path: string): string => path.replace(/[\d\-_ ]/g, '');

/** What two names of one level have in common, and whether it may pick one of several levels that it fits. */
type Clue = [of: (level: Required<Trace>) => string, mayPick?: boolean];

/** The surest first. */
const SURE_CLUES: Clue[] = [
  [({ hash, path }) => hash && hash + path],
  [({ hash, path }) => hash && hash + fileOf(path), true],
  [({ hash, path }) => hash && hash + wordsOf(fileOf(path)), true],
  [({ path }) => path],
  [({ name }) => name],
  [({ hash }) => hash, true],
  [({ shape }) => shape],
];

/** A win that follows a level by these is at worst on the wrong level. */
const LIKELY_CLUES: Clue[] = [
  [({ path }) => folderOf(path) && wordsOf(folderOf(path)) + fileOf(path)],
  [({ path }) => wordsOf(fileOf(path)) && folderOf(path) + wordsOf(fileOf(path))],
  [({ path }) => fileOf(path)],
  [({ path }) => wordsOf(fileOf(path))],
];

/** Finds each one's present name. No two get the same, and one that is gone gets none. */
export function traceLevels(traces: Trace[], { mayGuess = true } = {}): Map<string, string> {
  const levels = levelNames.map((name) => ({
    name,
    path: levelPath(name),
    hash: levelHashes.get(name) ?? '',
    shape: levelShapes.get(name) ?? '',
  }));
  // A bare name that several folders have now was in the folder that has most of the others too.
  const known = new Set(traces.map(({ name }) => name));
  const folders = levels
    .filter(({ path }) => known.has(fileOf(path)))
    .map((it) => folderOf(it.path));
  const votes = ({ path }: Required<Trace>): number =>
    folders.filter((folder) => folder === folderOf(path)).length;

  const found = new Map<string, string>();
  const taken = new Set<string>();
  for (const [clueOf, mayPick] of mayGuess ? [...SURE_CLUES, ...LIKELY_CLUES] : SURE_CLUES) {
    const lost = traces.filter(({ name }) => !found.has(name));
    const clues = lost.length > 0 ? levels.map(clueOf) : [];
    for (const { name, path = name, hash, shape = '' } of lost) {
      const clue = clueOf({ name, path, hash: shortHash(hash), shape });
      const fitting = levels.filter((_level, i) => clue && clues[i] === clue);
      if (fitting.length > 1 && !mayPick && clue !== path) continue;
      const [level] = fitting
        .filter((it) => !taken.has(it.name))
        .sort((a, b) => votes(b) - votes(a));
      if (!level) continue;
      found.set(name, level.name);
      taken.add(level.name);
    }
  }
  return found;
}

/** The present name of a level that a replay or a save calls `name`. */
export const levelNow = (name = '', hash?: string): string =>
  traceLevels([{ name, hash }]).get(name) ?? name;

/** Adds to `found` the levels that are gone. Each keeps its name, unless another level has that now. */
export function withGoneNames(known: string[], found: Map<string, string>): Map<string, string> {
  const names = new Map(found);
  for (const gone of known.filter((name) => !found.has(name))) {
    const isTaken = (name: string): boolean =>
      [...names.values()].includes(name) || (name !== gone && known.includes(name));
    let name = gone;
    while (isTaken(name)) name += ' (gone)';
    names.set(gone, name);
  }
  return names;
}
