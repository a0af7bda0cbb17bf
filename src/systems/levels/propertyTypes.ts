import type { Values } from './plan';

/** `{ a = 1, b } = object.properties`, `properties: { a = 1 }` and `properties.a ?? 1`. */
const READS =
  /\{([^{}]*)\}\s*=\s*[\w.]*properties\b|properties:\s*\{([^{}]*)\}|properties\.(\w+\s*\?\?.*)/g;
const DEFAULTS = /(\w+)(?:\s*:\s*\w+)?\s*(?:=|\?\?)\s*(?:(-?\.?\d)|(true\b|false\b|![01])|["'`])/g;

const WORDS: Record<string, string> = { number: 'a number', boolean: 'a bool', string: 'text' };

/**
 * For the dev server. Types are gone by the time a game runs, but an entity's source still shows
 * its defaults, and a property that is not of its default's type is a slip in the editor.
 */
export function wrongTypes(Entity: object, properties: Values): string[] {
  const faults = new Set<string>();
  for (let kind = Entity; typeof kind === 'function'; kind = Object.getPrototypeOf(kind)) {
    for (const [, ...reads] of String(kind).matchAll(READS)) {
      for (const [, name, number, boolean] of reads.join('').matchAll(DEFAULTS)) {
        const wanted = number ? 'number' : boolean ? 'boolean' : 'string';
        const value = properties[name] ?? undefined;
        if (value === undefined || typeof value === wanted) continue;
        const found =
          (typeof value) in WORDS
            ? `${WORDS[typeof value]}, ${JSON.stringify(value)}`
            : 'an object';
        faults.add(
          `"${name}" is ${found}, but ${kind.name} expects ${WORDS[wanted]}. Change its type in the editor.`,
        );
      }
    }
  }
  return [...faults];
}
