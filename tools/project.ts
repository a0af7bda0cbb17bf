// Where things are, in the game and in the package.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, runnerImport } from 'vite';
import type { Config } from '../src/systems/game/options.ts';

export const ENTRY = '/src/main.ts';

/** The whole path of one of the package's own files, as Vite writes it. */
export const ours = (path: string): string =>
  normalizePath(join(fileURLToPath(import.meta.url), '../..', path));

/** The game's src/config.ts, and every file that it was made from. */
export async function readConfig(root = process.cwd()): Promise<Config & { files: string[] }> {
  const file = normalizePath(join(root, 'src/config.ts'));
  const { module, dependencies } = await runnerImport<Config>(file, { root, logLevel: 'error' });
  return { ...module, files: [file, ...dependencies] };
}
