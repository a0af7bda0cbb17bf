#!/usr/bin/env node
// Plain JavaScript with no packages, so that it runs before anything is installed.
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gameFiles } from './game.js';

const USAGE = `Usage: npx SOURCE DIR [--blank] [--title "My Game"]
   or: npm run new -- DIR [--blank] [--title "My Game"]`;

/** @returns {{ dir: string, blank?: boolean, title?: string }} */
function readArguments() {
  const { values, positionals } = parseArgs({
    options: { blank: { type: 'boolean' }, title: { type: 'string' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (process.env.npm_config_blank || process.env.npm_config_title) {
    throw new Error('npm took an option for itself. Put the options where they are shown below.');
  }
  if (positionals.length > 1) throw new Error('Name one folder. Put quotes round any spaces.');
  if (!positionals[0]) throw new Error('Name a folder for the game.');
  if (values.title !== undefined && !/^(?=.*\S)\P{Cc}+$/u.test(values.title)) {
    throw new Error('The title must be one line of text.');
  }
  return { ...values, dir: positionals[0] };
}

/**
 * @param {ReturnType<typeof readArguments>} options
 * @returns {void}
 */
function makeGame({ dir, blank, title }) {
  // npm runs a script in the project's folder, wherever it was typed.
  const typedIn = process.env.npm_lifecycle_event === 'new' ? process.env.INIT_CWD : '';
  const folder = resolve(typedIn ?? '', dir);
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
    const [found] = readdirSync(folder);
    if (found) throw new Error(`${folder} is not empty: it holds ${found}. Name a new folder.`);
  }

  for (const [path, content] of gameFiles({ folder: basename(folder), blank, title })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx' });
  }
  console.log(`Your game is in ${folder}. In that folder, run:\n\n  npm install\n  npm run dev\n`);
}

try {
  makeGame(readArguments());
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(1);
}
