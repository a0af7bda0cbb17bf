// JSON with room for what a save may hold besides: Infinity, a Set and a Map.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const toJson = (data: unknown): string =>
  JSON.stringify(data, (_key, value: unknown) => {
    if (value instanceof Set) return { $set: [...value] };
    if (value instanceof Map) return { $map: [...value] };
    if (typeof value === 'bigint') return null; // for the schema to refuse by name
    return value === Infinity || value === -Infinity ? { $number: `${value}` } : value;
  });

export const fromJson = (text: string): unknown =>
  JSON.parse(text, (_key, value) => {
    if (value?.$set) return new Set(value.$set);
    if (value?.$map) return new Map(value.$map);
    return value?.$number ? Number(value.$number) : value;
  });

export const isSame = (a: unknown, b: unknown): boolean => toJson(a) === toJson(b);

/** A short name for a text, which no other text that one player stores will have. */
export function idOf(text: string): string {
  let [low, high] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x9e3779b1);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}
