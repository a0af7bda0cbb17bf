// Plain data is made of simple values, and of four kinds of container. No getter is ever called.

export type ContainerKind = 'Object' | 'Array' | 'Map' | 'Set';

const KINDS = new Map<unknown, ContainerKind>([
  [Object.prototype, 'Object'],
  [null, 'Object'],
  [Array.prototype, 'Array'],
  [Map.prototype, 'Map'],
  [Set.prototype, 'Set'],
]);

export const isSimple = (value: unknown): boolean =>
  value === null || ['number', 'boolean', 'string', 'undefined'].includes(typeof value);

/**
 * The kind of a container. It is undefined for anything else, such as a sprite, a function or a
 * class's instance.
 */
export const kindOf = (value: unknown): ContainerKind | undefined =>
  typeof value === 'object' && value ? KINDS.get(Object.getPrototypeOf(value)) : undefined;

export const emptyOf = (kind: ContainerKind): object =>
  ({ Object: {}, Array: [], Map: new Map(), Set: new Set() })[kind];

/** As `Object.entries`, less the getters. */
export function storedEntries(object: object): [string, unknown][] {
  return Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, property]) => property.enumerable && 'value' in property)
    .map(([name, { value }]) => [name, value]);
}

/** What it holds, one level deep. For a Map or an object, that is a key, its value, the next key… */
export function partsOf(container: object): unknown[] {
  if (Array.isArray(container) || container instanceof Set) return [...container];
  return (container instanceof Map ? [...container] : storedEntries(container)).flat();
}

export const isSameParts = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((part, i) => Object.is(part, b[i]));

/** Makes a container hold these parts and no others. */
export function fill(container: object, parts: unknown[]): void {
  if (isSameParts(partsOf(container), parts)) return;
  if (Array.isArray(container)) {
    container.length = 0;
    for (const part of parts) container.push(part);
  } else if (container instanceof Set) {
    container.clear();
    for (const part of parts) container.add(part);
  } else if (container instanceof Map) {
    container.clear();
    for (let i = 0; i < parts.length; i += 2) container.set(parts[i], parts[i + 1]);
  } else {
    for (const [name] of storedEntries(container)) Reflect.deleteProperty(container, name);
    const property = { configurable: true, enumerable: true, writable: true };
    for (let i = 0; i < parts.length; i += 2)
      Reflect.defineProperty(container, `${parts[i]}`, { ...property, value: parts[i + 1] });
  }
}

/** All that can be reached from some named values, and what each container held, at one moment. */
export class Snapshot {
  readonly contents = new Map<object, unknown[]>();
  /** The shortest way to each thing that is not simple, such as "stats.items". */
  readonly paths = new Map<unknown, string>();

  constructor(readonly values: Record<string, unknown>) {
    for (const [name, value] of Object.entries(values)) this.reach(value, name);
    // This loop also visits the entries that `reach` adds to the Map as it goes.
    for (const [value, path] of this.paths) {
      const kind = kindOf(value);
      if (!kind) continue;
      const parts = partsOf(value as object);
      this.contents.set(value as object, parts);
      parts.forEach((part, i) => {
        if (!isSimple(part)) this.reach(part, `${path}.${kind === 'Object' ? parts[i - 1] : i}`);
      });
    }
  }

  /** Gives each container back the contents that it had at the snapshot. */
  putBack(): void {
    for (const [container, parts] of this.contents) fill(container, parts);
  }

  private reach(value: unknown, path: string): void {
    if (!isSimple(value) && !this.paths.has(value)) this.paths.set(value, path);
  }
}
