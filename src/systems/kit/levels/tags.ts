import type { Values } from './plan.ts';

interface Tagged {
  type?: string;
  properties: Values;
}

const known = new WeakMap<Tagged, string[]>();

/** Editors and people spell one name in many ways: `oneway`, `oneWay`, `One_way`. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** A tile's or layer's class and ticked properties, by their plain names. Old maps have only text. */
export function tagsOf(tagged?: Tagged): string[] {
  if (!tagged) return [];
  if (!known.has(tagged)) {
    const { type = '', properties } = tagged;
    const ticked = Object.keys(properties).filter(
      (name) => !/^(false|0|null|)$/i.test(String(properties[name])),
    );
    known.set(tagged, [type, ...ticked].map(plainName));
  }
  return known.get(tagged)!;
}

/** The shape of a ladder and its like is a hitbox, and does not make it solid. */
export const blocksByShape = (tagged?: Tagged): boolean =>
  !tagsOf(tagged).some((tag) => /^(ladder|water|spike|lava|hazard)s?$/.test(tag));
