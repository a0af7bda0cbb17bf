#!/usr/bin/env node
// Plain JavaScript with no packages, so that it runs before anything is installed.
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { importTool } from '../load.js';
import { fillFolder } from './folder.js';
import { gameFiles } from './game.js';
import { upgradeGame } from './upgrade.js';

const USAGE = `Usage: npx SOURCE DIR [--template NAME | --blank] [--title "My Game"] [--phaser 4]
       npx SOURCE --upgrade [--dry-run]      in a game's folder
From a clone of Tickstart, in any shell, write "node tools/new-game" for "npx SOURCE".`;

const OPTIONS = /** @type {const} */ ({
  template: { type: 'string' },
  blank: { type: 'boolean' },
  title: { type: 'string' },
  phaser: { type: 'string' },
  upgrade: { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  help: { type: 'boolean' },
});

function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  // PowerShell drops the lone -- that keeps an option from npm.
  const taken = Object.keys(OPTIONS).find(
    (name) => process.env[`npm_config_${name.replace('-', '_')}`],
  );
  if (taken) throw new Error(`npm took an option for itself: --${taken}. Use a command below.`);
  if (positionals.length > 1) throw new Error('Name one folder. Put quotes round any spaces.');

  // npm runs a script in the project's folder, wherever it was typed.
  const typedIn = process.env.npm_lifecycle_event === 'new' ? process.env.INIT_CWD : '';
  const folder = resolve(typedIn ?? '', positionals[0] ?? '');
  const {
    blank,
    template = blank ? 'blank' : undefined,
    title,
    phaser,
    'dry-run': dryRun,
  } = values;
  if (values.upgrade) {
    if (template ?? title ?? phaser)
      throw new Error('An upgrade takes no template, title or Phaser.');
    return upgradeGame(folder, dryRun);
  }
  if (dryRun) throw new Error('--dry-run goes with --upgrade.');
  if (!positionals[0]) throw new Error('Name a folder for the game.');
  if (blank && template !== 'blank') throw new Error('Give --blank or --template, not both.');
  if (title !== undefined && !/^(?=.*\S)\P{Cc}+$/u.test(title)) {
    throw new Error('The title must be one line of text.');
  }
  makeGame(folder, { template, title, phaser });
}

/** @type {(folder: string, choices: { template?: string, title?: string, phaser?: string }) => void} */
function makeGame(folder, choices) {
  // In a path, these are taken for the end of an address.
  if (/[#?]/.test(folder))
    throw new Error(`Vite cannot build in ${folder}. Name a folder with no # or ? in its path.`);
  const note = fillFolder(folder, () => gameFiles({ folder: basename(folder), ...choices }));
  if (note) console.log(note);
  console.log(`Your game is in ${folder}. In that folder, run:\n\n  npm install\n  npm run dev\n`);
}

/** What `tickstart --run NAME` runs, for the scripts in a game's package.json. */
const SCRIPTS =
  'types replay monkey report/report film/film itch/zip itch/deploy itch/preview'.split(' ');

// npm drops the lone -- before a script's options, and pnpm passes it on.
process.argv = process.argv.filter((word) => word !== '--');
const [, , flag, name] = process.argv;
const script = SCRIPTS.find((path) => basename(path) === name);
if (flag === '--run' && script) {
  process.argv.splice(2, 2);
  await importTool(script);
} else {
  try {
    main();
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    process.exit(1);
  }
}
