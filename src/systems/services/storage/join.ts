import type { Data, Fields, Format } from './Format';
import { isObject, isSame } from './json';

/**
 * How two versions of a store become one, as when a progress file is loaded. Give a function for the
 * whole, which returns nothing if they cannot be joined, or one for each field that can be.
 */
export type Join<Values> =
  | ((held: Values, arrived: Values) => Values | undefined)
  | { [Field in keyof Values]?: (held: Values[Field], arrived: Values[Field]) => Values[Field] };

type Values = Record<string, unknown>;

/**
 * Returns one version that has all of both. If there is none, it returns two: the first has `held`'s
 * side of what could not be joined, and the second `arrived`'s. `base` is what both were made from, if that is known.
 */
export function joinVersions<F extends Fields>(
  format: Format<F>,
  join: Join<Data<F>>,
  held: Data<F>,
  arrived: Data<F>,
  base?: Data<F>,
): Data<F>[] {
  if (isSame(held, arrived) || (base && isSame(arrived, base))) return [held];
  if (base && isSame(held, base)) return [arrived];
  const blank = format.blank();
  if (isSame(arrived, blank)) return [held];
  if (isSame(held, blank)) return [arrived];

  if (typeof join === 'function') {
    const joined = join(held, arrived);
    return joined ? [format.check(joined)] : [held, arrived];
  }
  const sides = base ? mergeBothWays(format, base, held, arrived) : [held, arrived];
  const [mine, theirs] = joinFields(join as FieldJoins, sides, base ? undefined : blank).map((it) =>
    format.check(it),
  );
  return isSame(mine, theirs) ? [mine] : [mine, theirs];
}

type FieldJoins = Record<string, (held: unknown, arrived: unknown) => unknown>;

/** Gives both sides each field that can be joined. With `blank`, a side that has nothing else takes the other's. */
function joinFields(joins: FieldJoins, [mine, theirs]: Values[], blank?: Values): Values[] {
  const joined: Values = {};
  for (const [field, join] of Object.entries(joins))
    joined[field] = join(mine[field], theirs[field]);
  const sides = [mine, theirs].map((side) => ({ ...side, ...joined }));
  const [first = sides[0], second = first] = sides.filter(
    (side) => !blank || !isSame(side, { ...blank, ...joined }),
  );
  return [first, second];
}

/** Each side's changes laid over the other's. Changes that break the schema together are left apart. */
function mergeBothWays<F extends Fields>(format: Format<F>, ...versions: Data<F>[]): Data<F>[] {
  const [base, held, arrived] = versions.map((it) => JSON.parse(format.pack(it)));
  const sides = [merge(base, held, arrived, 0), merge(base, held, arrived, 1)].map((it) =>
    format.unpack(JSON.stringify(it)),
  );
  return sides.some(({ problem }) => problem) ? versions.slice(1) : sides.map(({ data }) => data);
}

/** Joins what two sides have made of the same JSON. Where both have changed one value or list, `winner` says whose stands. */
function merge(base: unknown, first: unknown, second: unknown, winner: 0 | 1): unknown {
  if (isSame(base, second)) return first;
  if (isSame(base, first)) return second;
  const isTable = (value: unknown): value is Values => isObject(value) && !Array.isArray(value);
  if (!isTable(first) || !isTable(second)) return [first, second][winner];

  const [was, one, other] = [base ?? {}, first, second].map((it) => new Map(Object.entries(it)));
  const keys = new Set([...one.keys(), ...other.keys()]);
  return Object.fromEntries(
    [...keys].map((key) => [key, merge(was.get(key), one.get(key), other.get(key), winner)]),
  );
}
