// Ink's own save points into the compiled story, and breaks when that is edited. This keeps only
// what has a name. Numbers, text and booleans are not here: they are the game's flags.
import type { Story } from 'inkjs';
import type { CompiledStory } from './format';

/** A list or a divert, as ink writes it. */
interface Held {
  list?: Record<string, number>;
  origins?: string[];
  '^->'?: string;
}

interface Memory {
  seed: number;
  random: number;
  turn: number;
  /** By mark: how many visits, and the turn of the last. */
  visits: Record<string, [count: number, turn?: number]>;
  values: Record<string, Held>;
}

export function remember(ink: Story, { marks }: CompiledStory, before?: string): string {
  const state = JSON.parse(ink.state.ToJson());
  const { visits = {} }: Partial<Memory> = JSON.parse(before ?? '{}');
  for (const [path, count] of Object.entries<number>(state.visitCounts)) {
    const turn: number[] = [state.turnIndices[path] ?? []].flat();
    if (Object.hasOwn(marks, path)) visits[marks[path]] = [count, ...(turn as [number])];
  }
  const values = Object.entries<Held>(state.variablesState).filter(
    ([, value]) => typeof value === 'object',
  );
  return JSON.stringify({
    seed: state.storySeed,
    random: state.previousRandom,
    turn: state.turnIdx,
    visits,
    values: Object.fromEntries(values),
  } satisfies Memory);
}

export function recall(ink: Story, story: CompiledStory, text?: string): void {
  if (!text) return;
  const { seed, random, turn, visits, values }: Memory = JSON.parse(text);
  const state = JSON.parse(ink.state.ToJson());
  Object.assign(state, { storySeed: seed, previousRandom: random, turnIdx: turn });
  for (const [path, mark] of Object.entries(story.marks)) {
    if (!Object.hasOwn(visits, mark)) continue;
    const [count, last] = visits[mark];
    state.visitCounts[path] = count;
    if (last !== undefined) state.turnIndices[path] = last;
  }
  for (const [name, value] of Object.entries(values)) {
    const isStillHeld = typeof ink.variablesState.$(name) === 'object';
    if (isStillHeld) state.variablesState[name] = asItIsNow(value, story);
  }
  ink.state.LoadJson(JSON.stringify(state));
}

/** Less any item or knot that the story no longer has. */
function asItIsNow(held: Held, { ink, marks }: CompiledStory): Held | undefined {
  if (!held.list) return Object.hasOwn(marks, held['^->']!) ? held : undefined;
  const lists = ink.listDefs as Record<string, Record<string, number>>;
  const items = Object.keys(held.list).flatMap((item) => {
    const [list, name] = item.split('.');
    return lists[list]?.[name] === undefined ? [] : [[item, lists[list][name]]];
  });
  const origins = held.origins ?? Object.keys(held.list).map((item) => item.split('.')[0]);
  return { list: Object.fromEntries(items), origins: origins.filter((list) => list in lists) };
}
