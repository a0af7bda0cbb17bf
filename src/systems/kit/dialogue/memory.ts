// Ink's own save points into the compiled story, and breaks when that is edited. This keeps only
// what has a name. Numbers, text and booleans are not here: they are the game's flags.
import { asItIsNow, heldIn, joined, overShared, type Held } from './held';
import type { InkStory } from './InkStory';
import type { Keeper } from './keeper';

type Values = Record<string, Held | undefined>;

interface Memory {
  seed: number;
  random: number;
  turn: number;
  /**
   * By mark: how many visits, and the turn of the last. A mark starts with the path of its knot or
   * stitch, which ends at the first space: 'smith', 'smith.sword' or 'smith.sword l1Xi-0vF'.
   * 0.3.0 wrote a hash alone, and such an entry gets its mark when the story is next told.
   */
  visits: Record<string, [count: number, turn?: number]>;
  values: Values;
  /** The values that are only copies, each with the included file whose entry holds the real one. */
  copiedFrom?: Record<string, string>;
}

/** Stories that include one file share its variables, in an entry of that file's own. */
const entryOf = (file: string): string => `/${file}`;

const sharedBy = (file: string, stories: Keeper['stories']): Values =>
  JSON.parse(stories[entryOf(file)] ?? '{}');

/** Writes down how far the story has come. */
export function remember(ink: InkStory, { stories }: Keeper): void {
  const { name, marks, formerMarks, variables, declaredIn } = ink.compiled;
  const state = JSON.parse(ink.state.ToJson());
  const { visits = {} }: Partial<Memory> = JSON.parse(stories[name] ?? '{}');
  for (const [path, count] of Object.entries<number>(state.visitCounts)) {
    if (!Object.hasOwn(marks, path)) continue;
    const turn: number[] = [state.turnIndices[path] ?? []].flat();
    visits[marks[path]] = [count, ...(turn as [number])];
    delete visits[formerMarks[marks[path]]];
  }

  const values: Values = {};
  const copiedFrom: Record<string, string> = {};
  for (const variable of variables) {
    values[variable] = heldIn(ink, variable);
    if (!Object.hasOwn(declaredIn, variable)) continue;
    const file = declaredIn[variable];
    const shared = sharedBy(file, stories);
    shared[variable] = overShared(ink, variable, shared[variable]);
    stories[entryOf(file)] = JSON.stringify(shared);
    if (values[variable]) copiedFrom[variable] = file;
  }

  stories[name] = JSON.stringify({
    seed: state.storySeed,
    random: state.previousRandom,
    turn: state.turnIdx,
    visits,
    values,
    copiedFrom,
  } satisfies Memory);
}

/** Gives a story that has not begun all that was written down of it. */
export function recall(ink: InkStory, { stories }: Keeper): void {
  const { name, marks, formerMarks, variables } = ink.compiled;
  const state = JSON.parse(ink.state.ToJson());
  const memory: Memory | undefined = stories[name] ? JSON.parse(stories[name]) : undefined;
  if (memory) {
    const { seed, random, turn } = memory;
    Object.assign(state, { storySeed: seed, previousRandom: random, turnIdx: turn });
    const visits = new Map(Object.entries(memory.visits));
    for (const [path, mark] of Object.entries(marks)) {
      const [count, last] = visits.get(mark) ?? visits.get(formerMarks[mark]) ?? [];
      if (count !== undefined) state.visitCounts[path] = count;
      if (last !== undefined) state.turnIndices[path] = last;
    }
  }

  const numbers: [variable: string, number: number, isDecimal?: boolean][] = [];
  for (const variable of variables) {
    const stored = storedValue(ink, variable, memory, stories);
    const held = stored && asItIsNow(ink, variable, stored);
    if (held?.number === undefined) state.variablesState[variable] = held;
    else numbers.push([variable, held.number, held.isDecimal]);
  }
  ink.state.LoadJsonObj(state);
  for (const number of numbers) ink.setVariable(...number);
}

function storedValue(
  ink: InkStory,
  variable: string,
  memory: Memory | undefined,
  stories: Keeper['stories'],
): Held | undefined {
  const { declaredIn } = ink.compiled;
  const own = memory?.values[variable];
  if (!Object.hasOwn(declaredIn, variable)) return own;
  const file = declaredIn[variable];
  const shared = sharedBy(file, stories)[variable];
  const isCopy = memory?.copiedFrom?.[variable] === file;
  return own && !isCopy ? joined(ink, variable, own, shared) : shared;
}
