import type { Values } from './plan';

/** `{ a = 1, b } = object.properties`, `properties: { a = 1 }` and `properties.a ?? 1`. */
const READS =
  /\{([^{}]*)\}\s*=\s*[\w.]*properties\b|properties:\s*\{([^{}]*)\}|properties\.(\w+\s*\?\?.*)/g;
const DEFAULTS = /(\w+)(?:\s*:\s*\w+)?\s*(?:=|\?\?)\s*(?:(-?\.?\d)|(true\b|false\b|![01])|["'`])/g;

const WORDS: Record<string, string> = { number: 'a number', boolean: 'a bool', string: 'text' };

const known = new WeakMap<object, Map<string, string>>();

/** Types are gone by the time a game runs, but a class's source still shows its defaults. */
function expectedTypes(Entity: object): Map<string, string> {
  if (!known.has(Entity)) {
    const parent = Object.getPrototypeOf(Entity);
    const types = new Map(typeof parent === 'function' ? expectedTypes(parent) : []);
    for (const [, ...reads] of String(Entity).matchAll(READS)) {
      for (const [, name, number, boolean] of reads.join('').matchAll(DEFAULTS)) {
        types.set(name, number ? 'number' : boolean ? 'boolean' : 'string');
      }
    }
    known.set(Entity, types);
  }
  return known.get(Entity)!;
}

/** For the dev server. A property that is not of its default's type is a slip in the editor. */
export function wrongTypes(Entity: object, properties: Values): string[] {
  return [...expectedTypes(Entity)].flatMap(([name, wanted]) => {
    const value = properties[name] ?? undefined;
    if (value === undefined || typeof value === wanted) return [];
    const word = WORDS[typeof value];
    const found = word ? `${word}, ${JSON.stringify(value)}` : 'an object';
    return `"${name}" is ${found}, but should be ${WORDS[wanted]}. Change its type in the editor.`;
  });
}
