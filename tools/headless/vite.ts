import { createServer } from 'vite';
import { runnerFor } from '../vite/runner.ts';

/** Imports a module into Node as the game's tests would: through the game's own Vite config. */
export async function importWithVite<Module>(path: string): Promise<Module> {
  const vite = await createServer({
    mode: 'test',
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    plugins: [
      { name: 'headless', config: (own) => void (own.optimizeDeps = { noDiscovery: true }) },
    ],
  });
  const runner = runnerFor(vite.environments.ssr);
  await runner.import('tickstart:headless/setup.ts');
  return runner.import<Module>(path);
}
