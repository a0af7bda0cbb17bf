// Where things are, in the game and in the package.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadConfigFromFile, normalizePath, runnerImport, type UserConfig } from 'vite';
import type { Config } from '../src/systems/services/settings/index.ts';

export const ENTRY = '/src/main.ts';

/** Whether this is the package's build, in lib/, rather than a clone's source. */
export const IS_BUILT = import.meta.url.endsWith('.js');

/** The whole path, as Vite writes it, of one of the package's own files or of what it was built into. */
export function ours(source: string): string {
  const path = IS_BUILT ? source.replace(/\.ts$/, '.js') : source;
  return normalizePath(join(fileURLToPath(import.meta.url), '../..', path));
}

/** The game's src/config.ts, and every file that it was made from. It may use Vite's aliases and `define`. */
export async function readConfig(
  root = process.cwd(),
  vite?: UserConfig,
): Promise<Config & { files: string[] }> {
  const file = normalizePath(join(root, 'src/config.ts'));
  const release = { command: 'build', mode: 'production' } as const;
  const { define, resolve } =
    vite ?? (await loadConfigFromFile(release, undefined, root))?.config ?? {};
  const options = { root, define, resolve, logLevel: 'error' } as const;
  const { module, dependencies } = await runnerImport<Config>(file, options);
  return { ...module, files: [file, ...dependencies] };
}
