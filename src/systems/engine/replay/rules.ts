import { partsOf, storedEntries } from './containers';

// The two things that a replay cannot repeat. docs/loop.md has them in these words.
export const KEPT_OUTSIDE = 'The rule: keep no state outside the scene from run to run.';
export const CHANGED_OUTSIDE = 'The rule: nothing outside the run may change it.';

const DEPTH = 3;
const WIDTH = 100;
/** The fields by which Phaser's things point to their owner. */
const OWNERS = ['sys', 'scene', 'game', 'plugin'];

/** Things that outlive a run, and that it records for itself, such as a store. */
export const replayed = new WeakSet<object>();

const variables = new Map<string, { read(): unknown; first: string }>();

/** On the dev server and in tests, each of the game's files ends by listing its own variables. */
export function keep(file: string, readers: Record<string, () => unknown>): void {
  for (const [name, read] of Object.entries(readers))
    variables.set(`${name} in ${file}`, { read, first: sketch(read()) });
}

/** Names the game's module variables that have changed since the page opened. */
export const changedVariables = (): string[] =>
  [...variables].filter(([, { read, first }]) => sketch(read()) !== first).map(([name]) => name);

const isOwner = (owner: object): boolean => 'destroy' in owner || 'sys' in owner;

/**
 * Sums a value up as a text that changes when the value does. A scene, or anything that belongs to
 * one, gives an empty text, since each start makes its own.
 */
export function sketch(value: unknown, depth = DEPTH): string {
  if (typeof value !== 'object' && typeof value !== 'function') return String(value ?? '');
  if (!value || depth === 0 || replayed.has(value)) return '';
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).subarray?.(0, WIDTH).join() ?? '';
  const isList = Array.isArray(value) || value instanceof Map || value instanceof Set;
  const entries = isList ? [] : storedEntries(value);
  if (entries.some(([name, owner]) => OWNERS.includes(name) && isOwner(Object(owner)))) return '';
  return (isList ? partsOf(value) : entries.map(([, part]) => part))
    .slice(0, WIDTH)
    .map((part) => sketch(part, depth - 1))
    .filter(Boolean)
    .join();
}
