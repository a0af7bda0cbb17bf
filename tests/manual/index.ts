// npm run manual [-- PAGE…]
// Compiles the examples of the manual, and follows its links.
import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { readFiles } from '../../tools/new-game/files.js';
import { checkExamples } from './compile.ts';
import { checkLinks } from './links.ts';
import { readPage } from './page.ts';

const wanted = process.argv.slice(2).map((path) => posix.normalize(path));
const all = [...readdirSync('.'), ...readFiles('.', ['docs', 'templates']).keys()];
const pages = (wanted.length > 0 ? wanted : all.filter((path) => path.endsWith('.md'))).map(
  readPage,
);

const faults = [...checkLinks(pages), ...(await checkExamples(pages))];
faults.sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
for (const { path, line, message } of faults) console.error(`${path}:${line}: ${message}`);

const examples = pages
  .flatMap(({ blocks }) => blocks)
  .filter(({ words }) => /^(ts|diff)$/.test(words[0]));
const links = pages.flatMap((page) => page.links);
console.log(
  `Pages: ${pages.length}. Examples: ${examples.length}. Links: ${links.length}. Faults: ${faults.length}.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
