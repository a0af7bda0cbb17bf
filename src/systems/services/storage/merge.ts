import { isObject, isSame } from './json';

/**
 * Joins what two sides have made of the same JSON. Where both have changed one value, the later
 * stands; but a list keeps what each has added, and of two best times the better one stands.
 */
export function merge(base: unknown, earlier: unknown, later: unknown, isTime = false): unknown {
  if (isSame(base, later)) return earlier;
  if (isSame(base, earlier)) return later;
  if (isTime && typeof earlier === 'number' && typeof later === 'number')
    return Math.min(earlier, later);
  if (!isObject(earlier) || !isObject(later)) return later;

  if (Array.isArray(earlier) || Array.isArray(later)) {
    const lacking = (list: unknown, items: unknown): unknown[] =>
      [items].flat().filter((item) => ![list].flat().some((other) => isSame(item, other)));
    const hasOnlyGrown = [earlier, later].every((list) => lacking(list, base).length === 0);
    return hasOnlyGrown ? [later, lacking(later, earlier)].flat() : later;
  }
  const [was, first, last] = [base ?? {}, earlier, later].map((it) => new Map(Object.entries(it)));
  return Object.fromEntries(
    [...new Map([...last, ...first]).keys()].map((key) => [
      key,
      merge(was.get(key), first.get(key), last.get(key), isTime || key === 'bestMs'),
    ]),
  );
}
