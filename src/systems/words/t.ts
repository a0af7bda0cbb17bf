/** A translation, or its forms by the names of Intl.PluralRules: one, few, many, other… */
type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Language = Record<string, Entry>;

type Names<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Values<Text> = { [Name in Names<Text>]: Name extends 'count' ? number : string | number };
type ValuesFor<Text> = [Names<Text>] extends [never] ? [] : [values: Values<Text>];

const plurals: Record<string, Intl.PluralRules> = {}; // they are slow to make

/** `written` is the language of the text in the code. */
export const words: { written: string; code: string; entries: Language } = {
  written: 'en',
  code: 'en',
  entries: {},
};

/**
 * Text for the player, in their language: `t('Best {{time}}', { time })`. Text that depends on
 * `count` lists its forms: `t('{{count}} gem|{{count}} gems', { count })`.
 */
export function t<Text extends string>(text: Text, ...[given]: ValuesFor<Text>): string {
  const values: Record<string, string | number> = given ?? {};
  const translated = Object.hasOwn(words.entries, text) && words.entries[text];
  const code = translated ? words.code : words.written;
  let entry = translated || text;
  if (typeof values.count === 'number') {
    const rules = (plurals[code] ??= new Intl.PluralRules(code));
    if (typeof entry === 'string') entry = byRule(entry.split('|'), rules);
    entry = entry[rules.select(values.count)] ?? entry.other ?? text;
  }
  return `${entry}`.replace(/{{(\w+)}}/g, (whole, name) => `${values[name] ?? whole}`);
}

/** Forms are listed in this order, less those that the language lacks. The last stands for any left. */
function byRule(forms: string[], rules: Intl.PluralRules): Exclude<Entry, string> {
  const used = rules.resolvedOptions().pluralCategories;
  const order = (['zero', 'one', 'two', 'few', 'many', 'other'] as const).filter((rule) =>
    used.includes(rule),
  );
  return Object.fromEntries(order.map((rule, i) => [rule, forms[i] ?? forms.at(-1)]));
}
