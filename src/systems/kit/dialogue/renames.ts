// What the stories remember, under a new name. A journey uses this file, so it needs no ink.
import type { Keeper } from './keeper';

type Stories = Keeper['stories'];

const withKeys = (table: object = {}, now: (key: string) => string): object =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [now(key), value]));

/** The path or mark of something in a knot or stitch, once that is called `to`. */
export function underNewName(path: string, from: string, to: string): string {
  const isInside = path === from || path.startsWith(`${from}.`) || path.startsWith(`${from} `);
  return isInside ? to + path.slice(from.length) : path;
}

/** A knot's key, such as 'quest/smith.sword', as its story's name and its path there. */
export function splitKnotKey(key: string): [story: string, path: string] {
  const slash = key.lastIndexOf('/');
  return [key.slice(0, slash), key.slice(slash + 1)];
}

export function renameKnot(stories: Stories, fromKey: string, toKey: string): Stories {
  const [[story, from], [, to]] = [fromKey, toKey].map(splitKnotKey);
  if (!Object.hasOwn(stories, story)) return stories;
  const now = (path: string): string => underNewName(path, from, to);
  // A variable may hold a divert to it.
  const memory = JSON.parse(stories[story], (key, value) => (key === '^->' ? now(value) : value));
  return {
    ...stories,
    [story]: JSON.stringify({ ...memory, visits: withKeys(memory.visits, now) }),
  };
}

export function renameVariable(stories: Stories, from: string, to: string): Stories {
  const now = (name: string): string => (name === from ? to : name);
  const entries = Object.entries(stories).map(([name, text]) => {
    if (!text.includes(JSON.stringify(from))) return [name, text];
    const held = JSON.parse(text);
    const renamed = name.startsWith('/')
      ? withKeys(held, now)
      : { ...held, values: withKeys(held.values, now), copiedFrom: withKeys(held.copiedFrom, now) };
    return [name, JSON.stringify(renamed)];
  });
  return Object.fromEntries(entries);
}
