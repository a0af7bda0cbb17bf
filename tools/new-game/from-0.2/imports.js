// Points imports and links at the package, laid out as Prettier would.
import { posix } from 'node:path';
import { within } from '../files.js';
import { CODE, generated, notes, offered, ours, released } from './rules.js';

const PATH = /(?<=\b(?:from|import|mock)[\s(]*['"])\.\.?\/[^'"\n]*/g;
/** One with a comment in it or after it keeps its layout. */
const NAMED = /^(import|export) (type )?\{([\w\s,$]*)\} from ['"]([^'"]+)['"];?\n/gm;

/** @type {(list: string, type?: string) => string[]} */
const namesIn = (list, type = '') => list.match(/[^,\s]+( [^,\s]+)*/g)?.map((n) => type + n) ?? [];
const bare = (/** @type {string} */ name) => name.replace(/^type | as .*/g, '');

/** @type {(game: import('./rules.js').Game) => void} */
export function rewriteImports({ texts, say, setAside }) {
  const gone = [...Object.keys(released.files), ...generated].filter((path) => !texts.has(path));
  const link = (/** @type {string} */ to) =>
    (gone.includes(to) ? 'node_modules/tickstart/' : '') + to;
  for (const [path, before] of [...texts]) {
    if (path === 'README.md') texts.set(path, before.replace(/(?<=\]\()docs\/[^#)]+/g, link));
    if (!CODE.test(path)) continue;
    const lost = /** @type {string[]} */ ([]);
    const text = before.replace(PATH, (given) => {
      const stem = posix.join(path, '..', given).replace(/\.[jt]s$|\/$/, '');
      const file = [`${stem}.ts`, `${stem}.js`, `${stem}/index.ts`].find((p) => gone.includes(p));
      if (file?.startsWith('src/')) return 'tickstart';
      if (file?.startsWith('tools/headless/')) return 'tickstart/test';
      if (file) lost.push(file);
      return given;
    });
    texts.set(path, merge(text, lost));
    if (lost.length)
      (within(path, ours) ? setAside : say)(path, `${notes.lost} ${lost.join(', ')}`);
  }
}

/** @type {(text: string, lost: string[]) => string} One statement for each entry point. */
function merge(text, lost) {
  return text.replace(NAMED, (whole, verb, _type, _list, source, at) => {
    if (!/^tickstart(\/test)?$/.test(source)) return whole;
    const same = [...text.matchAll(NAMED)].filter((its) => its[1] === verb && its[4] === source);
    if (same[0].index !== at) return '';
    const names = [...new Set(same.flatMap(([, , type, list]) => namesIn(list, type)))];
    lost.push(...names.map(bare).filter((name) => !offered.includes(name)));
    return statement(verb, names, source);
  });
}

/** @type {(before: string, after: string) => string} Those that only a removed passage used. */
export function dropUnusedImports(before, after) {
  const [was, is] = [before, after].map((text) => text.replace(NAMED, '').split(/[^\w$]+/));
  return after.replace(NAMED, (whole, verb, type, list, source) => {
    const names = namesIn(list, type);
    const kept = names.filter((name) => is.includes(bare(name)) || !was.includes(bare(name)));
    if (verb === 'export' || kept.length === names.length) return whole;
    return kept.length > 0 ? statement(verb, kept, source) : '';
  });
}

/** @type {(verb: string, names: string[], source: string) => string} */
function statement(verb, names, source) {
  names.sort((a, b) => bare(a).localeCompare(bare(b), 'en'));
  const areTypes = names.every((name) => name.startsWith('type '));
  const [start, list] = areTypes ? [`${verb} type`, names.map((n) => n.slice(5))] : [verb, names];
  const line = `${start} { ${list.join(', ')} } from '${source}';\n`;
  return line.length <= 101 ? line : `${start} {\n  ${list.join(',\n  ')},\n} from '${source}';\n`;
}
