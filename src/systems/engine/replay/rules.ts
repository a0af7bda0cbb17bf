// The two things that a replay cannot repeat. docs/loop.md has them in these words.
export const KEPT_OUTSIDE = 'The rule: keep no state outside the scene from run to run.';
export const CHANGED_OUTSIDE = 'The rule: nothing outside the run may change it.';

const DEPTH = 3;
const WIDTH = 100;

/** Things that outlive a run, and that it records for itself, such as a store. */
export const replayed = new WeakSet<object>();

const variables = new Map<string, { read(): unknown; first: string }>();

/** On the dev server and in tests, each of the game's files ends by listing its own variables. */
export function keep(file: string, readers: Record<string, () => unknown>): void {
  for (const [name, read] of Object.entries(readers))
    variables.set(`${name} in ${file}`, { read, first: sketch(read()) });
}

/** Those that no longer hold what they held when the page opened. */
export const changedVariables = (): string[] =>
  [...variables].filter(([, { read, first }]) => sketch(read()) !== first).map(([name]) => name);

/** A scene, or what belongs to one, counts as nothing: each life makes its own. */
function sketch(value: unknown, depth = DEPTH): string {
  if (Object(value) !== value) return String(value ?? '');
  if (depth === 0 || replayed.has(value!)) return '';
  const { sys, scene, game, plugin } = Object(value);
  if ([sys, scene, game, plugin].some((owner) => owner?.destroy)) return '';
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value!);
  return parts
    .slice(0, WIDTH)
    .map((part) => sketch(part, depth - 1))
    .filter(Boolean)
    .join();
}
