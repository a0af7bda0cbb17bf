// Keeps wins and ghosts with their levels, whatever those are called now.
import * as v from 'valibot';
import { levelHashes, levelNames, levelPath, traceLevels } from '../assets';
import type { Fields } from './Format';
import { isObject, isSame } from './json';
import { save, saves } from './save';
import { isSpare, spareKind } from './Saves';

type SaveData = Pick<typeof save.data, 'bestMs' | 'levelMarks'> & Record<string, unknown>;

/** The text of each spare store, by its name. */
export type Ghosts = Map<string, string>;

export const levelOfGhost = (store: string): string => store.slice(spareKind(store)!.length);
const hashOfGhost = (text: string): string | undefined => /"levelHash":\s*"(\w+)/.exec(text)?.[1];

/** Notes what a won level can be known by, should its name change. */
export function markLevel(data: Pick<SaveData, 'levelMarks'>, level: string): void {
  if (!levelNames.includes(level)) return;
  const mark: [string, string] = [levelPath(level), levelHashes.get(level) ?? ''];
  Object.assign(data, { levelMarks: { ...data.levelMarks, [level]: mark } });
}

/** The same progress under the levels' present names. That of a level that is gone is kept. */
export function underPresentNames<Data extends SaveData>(
  before: Data,
  ghosts: Ghosts,
): { data: Data; ghosts: Ghosts } {
  const marks = new Map(Object.entries(before.levelMarks ?? {}));
  const won = Object.keys(before.bestMs ?? {}).sort(); // a game may have a `bestMs` of its own
  const hashes = new Map<string, string | undefined>();
  for (const level of won) hashes.set(level, undefined);
  for (const [store, text] of ghosts)
    if (hashOfGhost(text)) hashes.set(levelOfGhost(store), hashOfGhost(text));
  const names = traceLevels(
    [...hashes].map(([name, ofGhost]) => {
      const [path, hash] = marks.get(name) ?? [];
      return { name, path, hash: hash || ofGhost };
    }),
  );

  /** Those that have moved come last, and so take the place of any that are gone. */
  const rename = <T>(entries: [string, T][], kind = ''): [string, T][] => {
    const now = (key: string): string | undefined =>
      key.startsWith(kind) ? names.get(key.slice(kind.length)) : undefined;
    return [
      ...entries.filter(([key]) => !now(key)),
      ...entries.flatMap(([key, value]): [string, T][] =>
        now(key) ? [[kind + now(key), value]] : [],
      ),
    ];
  };

  // A game's own table by level, such as stars, moves too. Mere numbers may be anything's keys.
  const data: SaveData = { ...before };
  const fields: Fields = save.format.fields;
  for (const [field, table] of Object.entries(before)) {
    const keys = isObject(table) && !Array.isArray(table) ? Object.keys(table) : [];
    if (keys.every((key) => (names.get(key) ?? key) === key)) continue;
    const isByLevel =
      keys.every((key) => hashes.has(key) || levelNames.includes(key)) &&
      (/\D/.test(keys.join('')) || keys.sort().join() === won.join());
    const renamed = Object.fromEntries(rename(Object.entries(table as object)));
    if ((isByLevel || field === 'levelMarks') && (!fields[field] || v.is(fields[field], renamed)))
      data[field] = renamed;
  }
  for (const level in data.bestMs) markLevel(data, level);

  const moved = [...new Set([...ghosts.keys()].map(spareKind))].reduce(rename, [...ghosts]);
  return { data: data as Data, ghosts: new Map(moved) };
}

export const storedGhosts = (): Ghosts =>
  new Map(
    saves
      .names()
      .filter(isSpare)
      .map((name) => [name, saves.read(name)!]),
  );

export function replaceGhosts(ghosts: Ghosts): void {
  for (const name of storedGhosts().keys()) if (!ghosts.has(name)) saves.remove(name);
  for (const [name, text] of ghosts) if (saves.read(name) !== text) saves.write(name, text);
}

export function followLevels(): void {
  const { data, ghosts } = underPresentNames(save.data, storedGhosts());
  if (!isSame(data, save.data)) save.update((now) => Object.assign(now, data));
  replaceGhosts(ghosts);
}
