// A game's tickstart.json: the version it has, and a fingerprint of each part of Tickstart's side.
// An upgrade tells by them what the owner has edited.
import { createHash } from 'node:crypto';
import { parse, plain, within } from './files.js';

/** @import { Files } from './files.js' */
/** @typedef {{ version: string, parts: Record<string, string> }} GameRecord */

export const RECORD = 'tickstart.json';

/** Tickstart's side of a game. */
export const OURS = [
  'src/systems/',
  'tools/',
  'docs/',
  '.github/',
  '.gitattributes',
  '.gitignore',
  '.prettierignore',
  '.prettierrc.json',
  'eslint.config.js',
  'pnpm-workspace.yaml',
  'tsconfig.json',
  'vite.config.ts',
  'vitest.config.ts',
  'LICENSE-tickstart',
];

const TABLES = ['scripts', 'dependencies', 'devDependencies', 'engines', 'bin', 'allowScripts'];

/** @type {(content: Buffer | string) => string} */
export const fingerprint = (content) =>
  createHash('sha256').update(plain(content)).digest('hex').slice(0, 12);

/**
 * Each file under `starts`, and each entry of package.json, as in 'package.json scripts dev'.
 * @type {(files: Files, starts?: string[]) => Files}
 */
export function partsOf(files, starts = OURS) {
  const parts = new Map([...files].filter(([path]) => within(path, starts)));
  const manifest = parse(files, 'package.json');
  for (const table of TABLES) {
    for (const [name, value] of Object.entries(manifest[table] ?? {})) {
      parts.set(`package.json ${table} ${name}`, JSON.stringify(value));
    }
  }
  return parts;
}

/** @type {(files: Files, version: string) => GameRecord} */
export function recordOf(files, version) {
  const prints = [...partsOf(files)].map(([name, content]) => [name, fingerprint(content)]);
  return { version, parts: Object.fromEntries(prints.sort()) };
}
