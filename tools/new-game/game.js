import { randomBytes } from 'node:crypto';
import { json, parse, readSource, remove, text } from './files.js';
import { writeManifest } from './manifest.js';
import { constantLine, packageName, readme, titleFrom } from './names.js';
import { RECORD, recordOf } from './record.js';

/** @import { Files } from './files.js' */

const REPOSITORY_ONLY = [
  'templates/',
  'tools/new-game/',
  'docs/pictures/',
  'docs/performance.md',
  'docs/contributing.md',
  'LICENSE',
];

/**
 * The folders in templates/.
 * @type {(source: Files) => string[]}
 */
export const templateNames = (source) =>
  [...source.keys()].flatMap((path) => /^templates\/(.+)\/template\.json$/.exec(path)?.[1] ?? []);

/**
 * A new game, made in memory so that a fault leaves nothing half written. With no template, it is the demo.
 * @param {{ folder: string, title?: string, template?: string }} options
 * @returns {Files}
 */
export function gameFiles({ folder, title = titleFrom(folder), template }) {
  const source = readSource();
  const files = new Map(source);
  const name = packageName(folder);
  remove(files, REPOSITORY_ONLY);
  if (template !== undefined) layTemplate(files, source, template);
  files.set('vitest.config.ts', text(source, 'templates/vitest.config.ts'));
  // Under its own name, the notice does not pass for the licence of the whole game.
  files.set('LICENSE-tickstart', text(source, 'LICENSE'));

  setIdentity(files, title, `${name}-${randomBytes(4).toString('hex')}`);
  writeManifest(files, name);
  files.set('README.md', readme(title, files));
  files.set(RECORD, json(recordOf(files, parse(source, RECORD).version)));
  return files;
}

/**
 * A template's template.json names the one that it lies `over`, and the paths that it does `without`.
 * @type {(files: Files, source: Files, name: string) => void}
 */
function layTemplate(files, source, name) {
  const names = templateNames(source);
  if (!names.includes(name)) {
    throw new Error(`There is no template "${name}". There are: ${names.join(', ')}.`);
  }
  const folder = `templates/${name}/`;
  const { over, without } = parse(source, `${folder}template.json`);
  if (over) layTemplate(files, source, over);
  remove(files, without);
  for (const [path, content] of source) {
    if (path.startsWith(folder)) files.set(path.slice(folder.length), content);
  }
  files.delete('template.json');
}

/** @type {(files: Files, title: string, id: string) => void} */
function setIdentity(files, title, id) {
  const lines = text(files, 'src/config.ts').split('\n');
  for (const [name, value] of Object.entries({ TITLE: title, GAME_ID: id, ITCH_TARGET: '' })) {
    const at = lines.findIndex((line) => line.startsWith(`export const ${name} = `));
    if (at < 0) throw new Error(`This copy's src/config.ts has no line that sets ${name}.`);
    lines[at] = constantLine(name, value);
  }
  files.set('src/config.ts', lines.join('\n'));

  const credits = 'public/assets/data/credits.json';
  const [, ...others] = parse(files, credits);
  const own = [
    { role: 'Game', name: title },
    { role: 'Made with', name: 'Tickstart' },
  ];
  files.set(credits, json([...own, ...others]));

  for (const path of files.keys()) {
    if (path.startsWith('tests/replays/') && path.endsWith('.json')) {
      files.set(path, JSON.stringify({ ...parse(files, path), game: id }));
    }
  }
}
