import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { json, parse, readFiles, remove, ROOT, text } from './files.js';
import { constantLine, heading, packageName, titleFrom } from './names.js';
import { pack } from './pack.js';

/** @import { Files } from './files.js' */

/** The demo, which every template lies over. */
const DEMO = `.gitattributes .github .prettierignore .prettierrc.json index.html
  public src tests/playtests tests/replays vite.config.ts`.split(/\s+/);

/** npm packs no file of this name. */
const GITIGNORE = 'node_modules/\ndist/\nrelease/\nsrc/keys.d.ts\n.DS_Store\n*.tiled-session\n';

/** The folders in templates/, but for the files that all of them share. */
export const templateNames = () =>
  [...readFiles(ROOT, ['templates']).keys()].flatMap(
    (path) => /^templates\/(.+)\/template\.json$/.exec(path)?.[1] ?? [],
  );

/**
 * A new game, made in memory so that a fault leaves nothing half written. With no template, it is the demo.
 * @param {{ folder: string, title?: string, template?: string, phaser?: string, packed?: [string, Buffer] }} options
 * @returns {Files}
 */
export function gameFiles({ folder, title = titleFrom(folder), template, phaser = '3', packed }) {
  const names = templateNames();
  if (template !== undefined && !names.includes(template)) {
    throw new Error(`There is no template "${template}". There are: ${names.join(', ')}.`);
  }
  const tested = parse(
    readFiles(ROOT, ['package.json']),
    'package.json',
  ).peerDependencies.phaser.split(' || ');
  const version = tested.find((/** @type {string} */ it) => `${it}.`.startsWith(`${phaser}.`));
  if (!version)
    throw new Error(
      `There is no --phaser ${phaser}. Tickstart is tested on ${tested.join(' and ')}.`,
    );
  const files = readFiles(ROOT, DEMO);
  const name = packageName(folder);
  remove(files, ['src/systems/', '.github/workflows/systems.yml']);
  lay(files, 'common');
  if (template) lay(files, template);
  else dependOn(files, 'lil-gui'); // for the demo's Loop Lab
  setIdentity(files, title, `${name}-${randomBytes(4).toString('hex')}`);
  const [path, bytes] = packed ?? pack();
  const manifest = { ...parse(files, 'package.json'), name };
  Object.assign(manifest.dependencies, { phaser: version, tickstart: `file:${path}` });
  return files.set(path, bytes).set('.gitignore', GITIGNORE).set('package.json', json(manifest));
}

/**
 * A template's template.json names the one that it lies `over`, and the paths that it does `without`.
 * @type {(files: Files, name: string) => void}
 */
function lay(files, name) {
  const own = readFiles(join(ROOT, 'templates', name), ['.']);
  const { over, without = [] } = own.has('template.json') ? parse(own, 'template.json') : {};
  own.delete('template.json');
  if (over) lay(files, over);
  remove(files, without);
  for (const [path, content] of own) files.set(path, content);
}

/** @type {(files: Files, name: string) => void} */
function dependOn(files, name) {
  const own = parse(files, 'package.json');
  const version = parse(readFiles(ROOT, ['package.json']), 'package.json').dependencies[name];
  const dependencies = { [name]: version, ...own.dependencies };
  files.set('package.json', json({ ...own, dependencies }));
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

  files.set(
    'README.md',
    text(files, 'README.md').replace(/.*/, () => heading(title)),
  );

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
