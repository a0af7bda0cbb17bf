// A story runs in the language that it is written in, so its state and its replays are the same in
// all. Only what the box shows is translated.
import { translate, words } from '../../services/words';

const VALUE = /{{(\w+)}}/g;

const hasEntry = (text: string): boolean =>
  Object.hasOwn(words.entries, text) && Boolean(words.entries[text]);

/** A line as ink gives it: with its values filled in, and maybe glued from several that have entries. */
export function translateLine(line: string, templates: string[]): string {
  if (hasEntry(line)) return translate(line, {});
  const plain = Object.keys(words.entries).filter((text) => text && line.includes(text));
  const lettersIn = (text: string): number => text.replace(VALUE, '').length;
  const pieces = [...plain, ...templates]
    .filter(hasEntry)
    .sort((a, b) => lettersIn(b) - lettersIn(a));
  const failed = new Set<string>();

  const fromStart = (rest: string): string | undefined => {
    const [gap] = /^\P{L}*/u.exec(rest)!;
    if (gap === rest) return rest;
    if (failed.has(rest)) return undefined;
    for (const piece of pieces) {
      const [matched, before, ...values] = patternOf(piece).exec(rest) ?? [];
      const after = matched && fromStart(rest.slice(matched.length));
      if (matched && after !== undefined) return before + fill(piece, values) + after;
    }
    return void failed.add(rest);
  };
  return fromStart(line) ?? line;
}

/** Punctuation may come before a piece, as it has no entry. */
function patternOf(piece: string): RegExp {
  const literals = piece.split(/{{\w+}}/).map((it) => it.replace(/[$(-+.?[-^{|}]/g, '\\$&'));
  return new RegExp(`^(\\P{L}*?)${literals.join('(.+?)')}${literals.at(-1) ? '' : '$'}`, 'u');
}

/** The first number chooses among plural forms. A value that has an entry is translated too. */
function fill(template: string, values: string[]): string {
  const names = Array.from(template.matchAll(VALUE), ([, name]) => name);
  const given = names.map((name, i) => [name, translate(values[i], {})]);
  const count = values.map(Number).find(Number.isFinite);
  return translate(template, {
    ...Object.fromEntries(given),
    ...(count !== undefined && { count }),
  });
}
