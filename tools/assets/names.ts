import { posix } from 'node:path';

const KIND_FOLDER = /^assets\/(images\/|fonts\/|data\/|levels\/|audio\/(sfx|music)\/)?/i;

/** Something that wants a key. */
export interface Named {
  /** The file to blame. */
  address: string;
  /** Its address less the extension, such as 'assets/images/slime/idle'. */
  stem: string;
  /** Every key that it answers to, shortest first. `giveKeys` fills it. */
  keys: string[];
}

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export const stemOf = (address: string): string => address.replace(/\.[^./]*$/, '');

export const pathKey = (stem: string): string => stem.replace(KIND_FOLDER, '');

/**
 * Gives each item its path key, and its bare name too if no other has that name. Two that share
 * even a path key, as music/win and sfx/win do, go by their whole paths below assets/.
 * Of two in one place, one gets no key.
 */
export function giveKeys(items: Named[], fold = (key: string) => key): void {
  const offered = new Set<string>();
  const offer = (to: Named[], keyOf: (item: Named) => string): void => {
    const rivals = groupBy(to, (item) => fold(keyOf(item)));
    for (const [key, group] of rivals) {
      if (offered.has(key)) continue;
      offered.add(key);
      if (group.length === 1) group[0].keys.unshift(keyOf(group[0]));
    }
  };
  const places = [...groupBy(items, ({ stem }) => fold(stem)).values()].map(([first]) => first);
  offer(places, ({ stem }) => pathKey(stem));
  offer(places, ({ stem }) => posix.basename(stem));
  const keyless = places.filter(({ keys }) => keys.length === 0);
  offer(keyless, ({ stem }) => stem.replace('assets/', ''));
}

/** The rest of a sentence about an item that got no key. */
export function clash(item: Named, items: Named[]): string {
  const key = pathKey(item.stem);
  const same = ({ stem, keys }: Named): boolean =>
    keys.includes(key) || pathKey(stem).toLowerCase() === key.toLowerCase();
  const rival = items.find((other) => other !== item && same(other));
  return `and public/${rival?.address} both claim "${key}". Rename or remove one.`;
}

/** Node 20 has no Map.groupBy. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
