// npm run reference [-- --check]
// Writes docs/reference from the doc comments. With --check it writes nothing, and fails if that is stale.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { plain, readFiles } from '../../../tools/new-game/files.js';
import { manifest } from '../../../tools/new-game/pack.js';
import { writeAll } from '../../../tools/new-game/write.js';
import { generate } from './generate.ts';

const FOLDER = 'docs/reference';
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const entryPoints = Object.values<string | Record<string, string>>(manifest.exports)
  .map((it) => (typeof it === 'string' ? it.replace(/\.js$/, '.d.ts') : it['tickstart-source']))
  .filter((path) => path.endsWith('.ts'));
const { pages, faults } = await generate(entryPoints, join(import.meta.dirname, 'tsconfig.json'));

const old = readFiles(FOLDER, ['.']);
const stale = [...new Set([...pages.keys(), ...old.keys()])].filter(
  (name) => !old.has(name) || plain(old.get(name)!) !== pages.get(name),
);
if (check)
  faults.push(...stale.map((name) => `${FOLDER}/${name} is stale. Run "npm run reference".`));
else writeAll(FOLDER, new Map(stale.map((name) => [name, pages.get(name)])));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
