import { t, titleOf } from '../words';
import { isObject } from './json';

/** What a player is shown of a store: a text for each thing in it, under that thing's name. */
export type Description = Record<string, string>;

/** A longer list is told only by its length. */
const MOST_ITEMS = 20;

/** For a store that does not describe itself: a line for each number, text and item, named after its field. */
export function describeValue(name: string, value: unknown): Description {
  if (value === undefined || value === null) return {};
  if (!isObject(value)) return { [name]: asText(value) };
  if (value instanceof Set || Array.isArray(value)) return describeList(name, [...value]);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const parts = entries.map(([key, part]) =>
    describeValue([name, t(titleOf(inWords(`${key}`)))].filter(Boolean).join(': '), part),
  );
  return Object.assign({}, ...parts);
}

/** 'highScore' is 'high score'. */
const inWords = (field: string): string =>
  field.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function describeList(name: string, items: unknown[]): Description {
  if (items.length > MOST_ITEMS) return { [name]: `× ${items.length}` };
  const lines = items.map((item, n) =>
    typeof item === 'string'
      ? [`${name}: ${t(titleOf(item))}`, `× ${items.filter((other) => other === item).length}`]
      : [`${name} ${n + 1}`, asText(item)],
  );
  return Object.fromEntries(lines);
}

function asText(value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'On' : 'Off');
  return isObject(value) ? Object.values(value).map(asText).join(', ') : `${value}`;
}

/** One thing that would change, as the player is told of it. */
export interface Change {
  name: string;
  from?: string;
  to?: string;
}

export function changesBetween(from: Description, to: Description): Change[] {
  const [before, after] = [from, to].map((it) => new Map(Object.entries(it)));
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, from: before.get(name), to: after.get(name) }))
    .filter((change) => change.from !== change.to);
}
