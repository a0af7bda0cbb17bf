// How a scene's fields differ from those that it was built with, written down for a replay and read back.
// A container that it was built with is filled where it is, since other code may hold it too.
import {
  emptyOf,
  fill,
  isSameParts,
  isSimple,
  kindOf,
  partsOf,
  storedEntries,
  type ContainerKind,
  type Snapshot,
} from './containers';

/** A field that holds more values than this is named, and not recorded. */
export const MAX_VALUES = 100_000;

/** The path of a thing that the scene was built with, or the number of a container that is new. */
type Id = string | number;
/** A simple value is text, in a form that keeps Infinity and undefined. */
type Written = string | [Id];

export interface Changes {
  fields: Record<string, Written>;
  containers: [id: Id, kind: ContainerKind, parts: Written[]][];
}

/** Something that is not plain data, and so is missing from the changes. */
export interface Unrecorded {
  path: string;
  isStillThere(): boolean;
}

const CONSTANTS = new Map<string, unknown>([
  ['null', null],
  ['undefined', undefined],
  ['true', true],
  ['false', false],
]);

function writeSimple(value: unknown): string {
  if (typeof value === 'string') return `"${value}`;
  return Object.is(value, -0) ? '-0' : `${value}`;
}

function readSimple(text: string): unknown {
  if (text.startsWith('"')) return text.slice(1);
  return CONSTANTS.has(text) ? CONSTANTS.get(text) : Number(text);
}

/** The containers in a value that the scene was not built with, or undefined if it cannot be recorded. */
export function newContainersIn(value: unknown, built: Snapshot): Set<object> | undefined {
  const isNew = (part: unknown): part is object => !isSimple(part) && !built.paths.has(part);
  const found = new Set([value].filter(isNew));
  let size = 0;
  for (const container of found) {
    if (!kindOf(container)) return undefined;
    const parts = partsOf(container);
    size += parts.length;
    if (size > MAX_VALUES) return undefined;
    for (const part of parts) if (isNew(part)) found.add(part);
  }
  return found;
}

/** `fieldsNow` is asked again later, to see whether what is unrecorded has been replaced. */
export function writeChanges(
  fieldsNow: () => Record<string, unknown>,
  built: Snapshot,
): { changes: Changes; unrecorded: Unrecorded[] } {
  const changes: Changes = { fields: {}, containers: [] };
  const unrecorded: Unrecorded[] = [];
  const numbers = new Map<unknown, number>();

  const write = (value: unknown): Written =>
    isSimple(value) ? writeSimple(value) : [built.paths.get(value) ?? numbers.get(value)!];

  /** Adds the new containers in a value to the changes. It returns false if the value cannot be recorded. */
  const take = (value: unknown): boolean => {
    const found = newContainersIn(value, built);
    const unseen = [...(found ?? [])].filter((container) => !numbers.has(container));
    for (const container of unseen) numbers.set(container, numbers.size);
    for (const it of unseen)
      changes.containers.push([numbers.get(it)!, kindOf(it)!, partsOf(it).map(write)]);
    return found !== undefined;
  };

  for (const [name, value] of Object.entries(fieldsNow())) {
    if (Object.is(value, built.values[name])) continue;
    if (take(value)) changes.fields[name] = write(value);
    else unrecorded.push({ path: name, isStillThere: () => fieldsNow()[name] === value });
  }

  for (const [container, builtParts] of built.contents) {
    const parts = partsOf(container);
    if (isSameParts(parts, builtParts)) continue;
    const [path, kind] = [built.paths.get(container)!, kindOf(container)!];
    const isTooLarge = parts.length > MAX_VALUES;
    const others = isTooLarge ? parts : parts.filter((part) => !take(part));
    if (others.length > 0) {
      const isStillThere = (): boolean =>
        Object.values(fieldsNow()).includes(built.values[path.split('.')[0]]) &&
        partsOf(container).includes(others[0]);
      const name = storedEntries(container).find(([, value]) => value === others[0])?.[0];
      unrecorded.push({ path: kind === 'Object' ? `${path}.${name}` : path, isStillThere });
      // An object is still recorded, without those properties. A list with gaps would be of no use.
      if (kind !== 'Object' || isTooLarge) continue;
    }
    const kept = parts.map((part) => (others.includes(part) ? null : part));
    changes.containers.push([path, kind, kept.map(write)]);
  }
  return { changes, unrecorded };
}

/** Fills the containers that the scene was built with, and returns the fields that differ. */
export function readChanges(
  { fields, containers }: Changes,
  built: Snapshot,
): Record<string, unknown> {
  const things = new Map<Id, unknown>([...built.paths].map(([thing, path]) => [path, thing]));
  const read = (value: Written): unknown =>
    typeof value === 'string' ? readSimple(value) : things.get(value[0]);

  for (const [id, kind] of containers)
    if (kindOf(things.get(id)) !== kind) things.set(id, emptyOf(kind));
  for (const [id, , parts] of containers) fill(things.get(id) as object, parts.map(read));
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, read(value)]));
}
