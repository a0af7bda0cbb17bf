// A change to what was read from a store would be lost, so it throws instead.
import { isObject } from './json';

const CHANGERS =
  'add clear copyWithin delete fill pop push reverse set shift sort splice unshift'.split(' ');

/** A copy that cannot be changed. Each part is copied when it is first read, so a number does not cost an inventory. */
export function readOnlyCopy<Value>(
  value: Value,
  storeName: string,
  onRead?: (field: string) => void,
): Value {
  if (!isObject(value)) return value;
  const refuse = (): never => {
    throw new TypeError(
      `The data of "${storeName}" cannot be changed in place. Change it inside update((data) => …), or work on a copy.`,
    );
  };
  const inner = (part: unknown): unknown => readOnlyCopy(part, storeName);

  const list = copyOfList(value, inner);
  if (list) {
    for (const name of CHANGERS)
      if (name in list) Object.defineProperty(list, name, { value: refuse });
    return Object.freeze(list) as Value;
  }
  const copy = {};
  for (const [field, part] of Object.entries(value)) {
    let own: unknown;
    Object.defineProperty(copy, field, {
      get() {
        onRead?.(field);
        return (own ??= inner(part));
      },
      set: refuse,
      enumerable: true,
    });
  }
  return Object.freeze(copy) as Value;
}

function copyOfList(value: object, copy: (part: unknown) => unknown): object | undefined {
  if (Array.isArray(value)) return value.map(copy);
  if (value instanceof Set) return new Set([...value].map(copy));
  if (value instanceof Map) return new Map([...value].map(([key, part]) => [key, copy(part)]));
}
