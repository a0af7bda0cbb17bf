// How a story's memory holds the value of a variable, where a flag of the game's cannot.
import { InkList } from 'inkjs';
import type { AbstractValue } from 'inkjs/engine/Value';
import { isFlag, type CompiledStory } from './format';
import { isDecimal, type InkStory } from './InkStory';

/** A list or a divert as ink writes it, or else a whole number of another kind than was declared. */
export interface Held {
  /** The number of each item, by a name such as 'known.cave'. */
  list?: Record<string, number>;
  origins?: string[];
  '^->'?: string;
  number?: number;
  isDecimal?: boolean;
  /** The VAR was declared as a flag. If an edit changes that either way, the value is dropped. */
  wasFlag?: boolean;
}

/** What there is to remember of a variable. One that is as it was declared has nothing. */
export function heldIn(ink: InkStory, name: string): Held | undefined {
  const [now, declared] = [ink.variable(name), ink.declared(name)];
  const wasFlag = isFlag(declared.valueObject) || undefined;
  if (isFlag(now.valueObject)) {
    const isOtherKind = Number.isInteger(now.valueObject) && isDecimal(now) !== isDecimal(declared);
    const number = now.valueObject as number;
    return isOtherKind ? { number, isDecimal: isDecimal(now), wasFlag } : undefined;
  }
  const isAsDeclared = JSON.stringify(written(now)) === JSON.stringify(written(declared));
  return isAsDeclared ? undefined : { ...written(now), wasFlag };
}

/** Less any item or knot that the story does not have. */
export function asItIsNow(ink: InkStory, name: string, held: Held): Held | undefined {
  const { compiled } = ink;
  if (Boolean(held.wasFlag) !== isFlag(ink.declared(name).valueObject)) return undefined;
  if (held['^->']) return Object.hasOwn(compiled.marks, held['^->']) ? held : undefined;
  if (!held.list) return held;
  const lists = listsOf(compiled);
  const items = Object.keys(held.list).flatMap((item) => {
    const [list, name] = item.split('.');
    return lists[list]?.[name] === undefined ? [] : [[item, lists[list][name]]];
  });
  const origins = held.origins ?? Object.keys(held.list).map(originOf);
  return { list: Object.fromEntries(items), origins: origins.filter((list) => list in lists) };
}

/** A shared value as this story leaves it, with whatever only the other stories know of. */
export function overShared(ink: InkStory, name: string, shared?: Held): Held | undefined {
  const held = heldIn(ink, name);
  if (shared && !asItIsNow(ink, name, shared)) return held ?? shared;
  const lists = listsOf(ink.compiled);
  const others = Object.entries(shared?.list ?? {}).filter(([item]) => !(originOf(item) in lists));
  const now = held ?? written(ink.variable(name));
  if (others.length === 0 || !now.list) return held;
  return { ...now, list: { ...now.list, ...Object.fromEntries(others) } };
}

/** Joins a value that a story had to itself with the shared one. What either gained or lost counts. */
export function joined(ink: InkStory, name: string, own: Held, shared?: Held): Held {
  if (!own.list || !shared?.list) return shared ?? own;
  const [mine, theirs] = [own.list, shared.list];
  const first = written(ink.declared(name)).list ?? {};
  const items = Object.entries({ ...theirs, ...mine }).filter(
    ([item]) => !(item in first) || (item in mine && item in theirs),
  );
  return { ...shared, list: Object.fromEntries(items) };
}

function written({ valueObject: value }: AbstractValue): Held {
  if (isFlag(value)) return {};
  if (!(value instanceof InkList)) return { '^->': `${value}` };
  const items = [...value].map(([key, number]) => {
    const { originName, itemName } = JSON.parse(key);
    return [`${originName}.${itemName}`, number];
  });
  return { list: Object.fromEntries(items), origins: [...new Set(value.originNames)] };
}

const listsOf = ({ ink }: CompiledStory) => ink.listDefs as Record<string, Record<string, number>>;

const originOf = (item: string): string => item.split('.')[0];
