// Where things are, in the game and in the package.
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ENTRY = '/src/main.ts';
/** Begins the name of the module that brings a playtest its assets. */
export const ASSETS_MODULE = '/@tickstart/assets/';
/** The module in whose place a game gets its tuning.json. */
export const TUNING_SOURCE = 'src/systems/services/tuning/tuningFile.ts';

/** Whether this is the package's build, in lib/, rather than a clone's source. */
const IS_BUILT = import.meta.url.endsWith('.js');

/** The whole path, as Vite writes it, of one of the package's own files or of what it was built into. */
export function ours(source: string): string {
  const path = IS_BUILT ? source.replace(/\.ts$/, '.js') : source;
  return join(fileURLToPath(import.meta.url), '../../', path).replaceAll(sep, '/');
}
