// Keeps wins, and the stores that levels have, with their levels, whatever those are called now.
import * as v from 'valibot';
import { levelHashes, levelNames, levelPath, traceLevels, withGoneNames } from '../assets';
import type { Fields } from './Format';
import { idOf, isObject, isSame } from './json';
import { keepLoads, pastLoads, type Texts } from './loads';
import { besideWhich, copyOfWhich, isNote } from './names';
import { save, saves } from './save';

type SaveData = Pick<typeof save.data, 'bestMs' | 'levelMarks'> & Record<string, unknown>;

/** What a won level can be known by, should its name change. */
export function markOf(level: string): SaveData['levelMarks'] {
  return levelNames.includes(level)
    ? { [level]: [levelPath(level), levelHashes.get(level) ?? ''] }
    : {};
}

/** The level that a store, or a version beside it, belongs to. */
function levelOfStore(name: string): string | undefined {
  const family =
    isNote(name) || copyOfWhich(name) ? undefined : saves.familyOf(besideWhich(name) ?? name);
  return family && (besideWhich(name) ?? name).slice(family.prefix.length);
}

/** The same progress under the levels' present names. That of a level that is gone is kept. */
export function underPresentNames(texts: Texts): Texts {
  const { name: saveName, format } = save.versions;
  const { data, problem } = format.unpack(texts[saveName] ?? '');
  const names = presentNames(data, texts);

  const renamed = Object.entries(texts).map(([name, text]) => {
    const level = levelOfStore(name);
    if (level !== undefined) {
      const { prefix } = saves.familyOf(name)!;
      return [prefix + names.get(level) + name.slice(prefix.length + level.length), text];
    }
    const isSave = name === saveName ? !problem : besideWhich(name) === saveName;
    return [name, isSave ? format.pack(renameTables(format.unpack(text).data, names)) : text];
  });
  return Object.fromEntries(renamed);
}

/** A name for every level that the progress knows. No two get the same. */
function presentNames({ bestMs, levelMarks }: SaveData, texts: Texts): Map<string, string> {
  const hashes = new Map<string, string | undefined>();
  for (const level of Object.keys(bestMs ?? {}).sort()) hashes.set(level, undefined); // a game may have a `bestMs` of its own
  for (const [name, text] of Object.entries(texts)) {
    const level = levelOfStore(name);
    if (level !== undefined)
      hashes.set(level, saves.familyOf(name)!.levelVersionIn(text) ?? hashes.get(level));
  }
  const marks = new Map(Object.entries(levelMarks ?? {}));
  const traces = [...hashes].map(([name, ofStore]) => {
    const [path, hash] = marks.get(name) ?? [];
    return { name, path, hash: hash || ofStore };
  });
  return withGoneNames([...hashes.keys()], traceLevels(traces));
}

/** A game's own table by level, such as stars, moves too. Mere numbers may be anything's keys. */
function renameTables<Data extends SaveData>(before: Data, names: Map<string, string>): Data {
  const data: SaveData = { ...before };
  const fields: Fields = save.versions.format.fields;
  const won = Object.keys(before.bestMs ?? {}).sort();
  for (const [field, table] of Object.entries(before)) {
    const entries = isObject(table) && !Array.isArray(table) ? Object.entries(table) : [];
    const keys = entries.map(([key]) => key);
    if (keys.every((key) => (names.get(key) ?? key) === key)) continue;
    const isByLevel =
      keys.every((key) => names.has(key) || levelNames.includes(key)) &&
      (/\D/.test(keys.join('')) || keys.sort().join() === won.join());
    const renamed = Object.fromEntries(
      entries.map(([key, value]) => [names.get(key) ?? key, value]),
    );
    const fits =
      Object.keys(renamed).length === keys.length &&
      (!fields[field] || v.is(fields[field], renamed));
    if ((isByLevel || field === 'levelMarks') && fits) data[field] = renamed;
  }
  for (const level of Object.keys(data.bestMs ?? {}))
    Object.assign(data, { levelMarks: { ...data.levelMarks, ...markOf(level) } });
  return data as Data;
}

/** Call as the game starts. */
export function followLevels(): void {
  const { versions } = save;
  const held = versions.current();
  const stored = saves
    .names()
    .filter((name) => levelOfStore(name) !== undefined || besideWhich(name) === versions.name);
  const before = Object.fromEntries(stored.map((name) => [name, saves.read(name)!]));
  const { [versions.name]: saveText, ...after } = underPresentNames({
    ...before,
    [versions.name]: held.text,
  });

  for (const name of new Set([...Object.keys(after), ...stored])) {
    if (after[name] === before[name]) continue;
    saves.stores.delete(name); // what it holds in memory is another level's now
    if (name in after) saves.write(name, after[name]);
    else saves.remove(name);
  }
  if (saveText !== held.text) versions.put(versions.format.unpack(saveText).data, idOf(held.text));

  const loads = pastLoads(saves);
  const followed = loads.map((load) => ({
    before: underPresentNames(load.before),
    after: underPresentNames(load.after),
  }));
  if (!isSame(loads, followed)) keepLoads(saves, followed);
}
