import { randomBytes } from 'node:crypto';
import { trimDocs } from './docs.js';
import { edit, json, readTemplate, remove, text } from './files.js';
import { writeManifest } from './manifest.js';
import { packageName, readme, titleFrom, titleLine } from './names.js';

/** @import { Files } from './files.js' */

const BLANK = 'tools/new-game/blank/';

/** Everything of the demo's, but for Entity.ts and the sounds that the screens use. */
const DEMO = [
  /^src\/entities\/(?!Entity\.ts$)/,
  /^src\/scenes\/lab\//,
  /^public\/assets\/(?!data\/credits\.json$|audio\/\w+\/menu[.-])/,
  /^tests\/(?!playtests\/replays\.test\.ts$)/,
];

/**
 * A new game, made in memory so that a fault leaves nothing half written.
 * @param {{ folder: string, title?: string, blank?: boolean }} options
 * @returns {Files}
 */
export function gameFiles({ folder, title = titleFrom(folder), blank = false }) {
  const files = readTemplate();
  const name = packageName(folder);
  if (blank) removeDemo(files);
  removeTemplateTools(files);
  setIdentity(files, title, `${name}-${randomBytes(4).toString('hex')}`);
  writeManifest(files, name);

  // Under its own name, the notice does not pass for the licence of the whole game.
  files.set('LICENSE-tickstart', text(files, 'LICENSE')).delete('LICENSE');
  trimDocs(files);
  files.set('README.md', readme(title, files));
  return files;
}

/** @type {(files: Files) => void} */
function removeDemo(files) {
  for (const pattern of DEMO) remove(files, pattern);
  edit(files, 'src/scenes/MenuScene.ts', /^.*'\.\/lab'.*\n/m);
  edit(files, 'src/config.ts', /^ {2}(rotate|slomo): .*\n/gm);
  for (const [path, content] of [...files]) {
    if (path.startsWith(BLANK)) files.set(path.slice(BLANK.length), content);
  }
}

/** @type {(files: Files) => void} */
function removeTemplateTools(files) {
  remove(files, /^tools\/new-game\//);
  edit(files, 'tsconfig.json', /,\n {2}"exclude": .*/);
  edit(files, 'vitest.config.ts', /^ *exclude: .*\n/m);
  edit(files, 'vitest.config.ts', /(?<=^ {6}\},\n)[^]*(?=^ {4}\],)/m); // all projects but the first
}

/** @type {(files: Files, title: string, id: string) => void} */
function setIdentity(files, title, id) {
  edit(files, 'src/config.ts', /^export const TITLE = .*/m, titleLine(title));
  edit(files, 'src/config.ts', /(?<=^export const GAME_ID = ).*/m, `'${id}';`);
  edit(files, 'src/config.ts', /(?<=^export const ITCH_TARGET = ).*/m, "'';");

  const credits = 'public/assets/data/credits.json';
  const [, ...others] = JSON.parse(text(files, credits));
  const own = [
    { role: 'Game', name: title },
    { role: 'Made with', name: 'Tickstart' },
  ];
  files.set(credits, json([...own, ...others]));

  for (const path of files.keys()) {
    if (!/^tests\/replays\/.*\.json$/.test(path)) continue;
    files.set(path, JSON.stringify({ ...JSON.parse(text(files, path)), game: id }));
  }
}
