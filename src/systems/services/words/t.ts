import { gameOptions } from '../settings';

/** A translation, or its forms by the names of Intl.PluralRules: one, few, many, other… */
type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Language = Record<string, Entry>;

type Given = Record<string, string | number>;

/** The names that a text has in double braces. */
type Names<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
/** A value for each name that a text has in double braces. */
type Values<Text> = { [Name in Names<Text>]: Name extends 'count' ? number : string | number };
/** The second argument of `t`, which only a text with names in double braces takes. */
type ValuesFor<Text> = [Names<Text>] extends [never] ? [] : [values: Values<Text>];

const plurals: Record<string, Intl.PluralRules> = {}; // they are slow to make
/** For each text, what `t` has lately made of it, and from which values. */
const results = new Map<string, Map<string, Given>>();
// Enough for the rows of a list. A timer makes a new one in every frame.
const MOST_RESULTS = 50;

/** The language that the game is being played in. */
export const words: {
  /** Its code, such as 'en' or 'pt-BR'. To change it, set `language` in the save. */
  code: string;
  /** @internal Its file in public/assets/languages. */
  entries: Language;
} = { code: 'en', entries: {} };

/**
 * Returns a text in the player's language. Put the name of a value in double braces: `t('Best
 * {{time}}', { time })`. A text that depends on `count` lists its forms: `t('{{count}}
 * coin|{{count}} coins', { count })`.
 */
export function t<Text extends string>(text: Text, ...[given]: ValuesFor<Text>): string {
  return translate(text, { ...given });
}

/** A result of `t`, in the language of now. Any other text stays as it is. */
export function translateAgain(shown: string): string {
  for (const [text, made] of results) if (made.has(shown)) return translate(text, made.get(shown)!);
  return shown;
}

export function translate(text: string, values: Given): string {
  const translated = Object.hasOwn(words.entries, text) && words.entries[text];
  const code = translated ? words.code : gameOptions.language;
  let entry = translated || text;
  if (typeof values.count === 'number') {
    const rules = (plurals[code] ??= new Intl.PluralRules(code));
    if (typeof entry === 'string') entry = byRule(entry.split('|'), rules);
    entry = entry[rules.select(values.count)] ?? entry.other ?? text;
  }
  const result = `${entry}`.replace(/{{(\w+)}}/g, (whole, name) => `${values[name] ?? whole}`);
  const made = results.get(text) ?? new Map<string, Given>();
  results.set(text, made.set(result, values));
  if (made.size > MOST_RESULTS) made.delete(made.keys().next().value!);
  return result;
}

/** Forms are listed in this order, less those that the language lacks. The last stands for any left. */
function byRule(forms: string[], rules: Intl.PluralRules): Exclude<Entry, string> {
  const used = rules.resolvedOptions().pluralCategories;
  const order = (['zero', 'one', 'two', 'few', 'many', 'other'] as const).filter((rule) =>
    used.includes(rule),
  );
  return Object.fromEntries(order.map((rule, i) => [rule, forms[i] ?? forms.at(-1)]));
}
