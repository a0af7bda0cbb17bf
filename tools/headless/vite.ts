import { createServer, createServerModuleRunner } from 'vite';

/** Imports a module into Node as the game's tests would: through the game's own Vite config. */
export async function importWithVite<Module>(path: string): Promise<Module> {
  const vite = await createServer({
    mode: 'test',
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    plugins: [
      {
        name: 'headless',
        enforce: 'post',
        config: (config) => void (config.optimizeDeps = { noDiscovery: true }),
        // Node loads Phaser's bundle far faster than Vite would.
        load: {
          order: 'pre',
          filter: { id: /\/phaser\/dist\/phaser[^/]*\.js$/ },
          handler: (file) =>
            `import { createRequire } from 'node:module';
            export default createRequire(import.meta.url)(${JSON.stringify(file)});`,
        },
      },
    ],
  });
  // Its stacks are in the source's own lines.
  const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
  await runner.import('tickstart:headless/setup.ts');
  return runner.import<Module>(path);
}
