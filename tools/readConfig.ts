import { join } from 'node:path';
import {
  createRunnableDevEnvironment,
  loadConfigFromFile,
  normalizePath,
  resolveConfig,
  type UserConfig,
} from 'vite';
import type { Config } from '../src/systems/services/settings/index.ts';
import { runnerFor } from './vite/runner.ts';

/** The game's src/config.ts, and every file that it was made from. It may use Vite's aliases and `define`. */
export async function readConfig(
  root = process.cwd(),
  vite?: UserConfig,
): Promise<Config & { files: string[] }> {
  const release = { command: 'build', mode: 'production' } as const;
  const { define, resolve } =
    vite ?? (await loadConfigFromFile(release, undefined, root))?.config ?? {};
  const config = await resolveConfig(
    { root, define, resolve, configFile: false, envDir: false, logLevel: 'error' },
    'serve',
  );
  const environment = createRunnableDevEnvironment('ssr', config, { hot: false });
  await environment.init();
  const runner = runnerFor(environment);
  try {
    const module = await runner.import<Config>(normalizePath(join(root, 'src/config.ts')));
    return { ...module, files: [...environment.moduleGraph.fileToModulesMap.keys()] };
  } finally {
    await runner.close();
    await environment.close();
  }
}
