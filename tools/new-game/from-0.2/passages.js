// Applies exact passages of 0.2.0 like a patch, so that the owner's lines between them stay.
import { dropUnusedImports } from './imports.js';
import { patches } from './rules.js';

/** @type {(game: import('./rules.js').Game) => void} */
export function applyPassages({ texts, say, setAside }) {
  for (const [path, { instead, note = '' }] of Object.entries(patches)) {
    if (!texts.has(path)) continue;
    const { isWhole, notes } = patch(texts, path);
    if (isWhole) notes.forEach((said) => said && say(path, said));
    else setAside(path, note);
    if (!isWhole && instead) patch(texts.set(path, instead), path);
  }
}

/** @type {(texts: Map<string, string>, path: string) => { isWhole: boolean, notes: (string | undefined)[] }} */
function patch(texts, path) {
  const now = () => texts.get(path) ?? '';
  const holds = (/** @type {string[]} */ [file, words = '']) => texts.get(file)?.includes(words);
  const [before, notes] = [now(), /** @type {(string | undefined)[]} */ ([])];
  let isWhole = true;
  for (const { from, to = '', needed, found, missing, ...only } of patches[path].passages) {
    if ((only.with && !holds(only.with)) || (only.without && holds(only.without))) continue;
    const parts = from.split('<*>').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
    const pattern = new RegExp(parts.join('([^]*?)'), 'g');
    const isThere = now().match(pattern)?.length === 1;
    if (isThere) texts.set(path, now().replace(pattern, to));
    else if (needed) isWhole = false;
    notes.push(isThere ? found : missing);
  }
  texts.set(path, closeUpLists(before, dropUnusedImports(before, now())));
  return { isWhole, notes };
}

/** @type {(before: string, after: string) => string} Prettier gives a shortened list one line. */
function closeUpLists(before, after) {
  return after.replace(/^(.*\[)\n((?:[^\n/]+,\n)+) *(\].*)/gm, (whole, open, items, close) => {
    const line = open + items.trim().replace(/\n */g, ' ').slice(0, -1) + close;
    const isTable = /^( *[[{].*\n){2,}$/.test(items);
    return line.length > 100 || isTable || before.includes(whole) ? whole : line;
  });
}
