// In package.json, what is as we gave it gives way to what a new game has.
import { notes, released } from './rules.js';

/** @type {(game: import('./rules.js').Game, own: Record<string, unknown>, fresh: Record<string, Record<string, string>>) => void} */
export function convertManifest({ texts, say }, own, fresh) {
  for (const [key, value] of Object.entries(released.whole)) {
    if (JSON.stringify(own[key]) === JSON.stringify(value)) own[key] = fresh[key];
  }
  let code = [...texts].filter(([path]) => !path.endsWith('.md')).join();
  for (const [table, given] of Object.entries(released.entries)) {
    const entries = /** @type {Record<string, string>} */ (own[table] ?? {});
    for (const [name, value] of Object.entries(entries)) {
      // An owner's script may be ours, with more before or after it.
      const stock = given[name]?.find((old) => ` ${value} `.includes(` ${old} `));
      const isUsed = () => new RegExp(`['"]${name.replace('@types/', '')}['"/:]`).test(code);
      if (stock && fresh[table][name]) entries[name] = value.replace(stock, fresh[table][name]);
      else if (stock === value && (table === 'scripts' || !isUsed())) delete entries[name];
      const words = (table === 'scripts' && entries[name]?.split(' ')) || [];
      const gone = words.find((word) => word in released.files && !texts.has(word));
      if (gone) say('package.json', `your script "${name}" runs ${gone}. ${notes.script}`);
      code += JSON.stringify(words); // the packages that it runs stay too
    }
  }
  const scripts = /** @type {Record<string, string>} */ (own.scripts ??= {});
  scripts.film ??= fresh.scripts.film;
}
