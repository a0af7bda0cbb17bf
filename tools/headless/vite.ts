import { createServer, createServerModuleRunner } from 'vite';

/** Imports game code into Node. It is written for Vite, so Vite loads it. */
export async function importWithVite<Module>(path: string): Promise<Module> {
  const vite = await createServer({
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    resolve: { alias: [{ find: /^phaser$/, replacement: '/tools/headless/phaser.ts' }] },
  });
  // Its stacks are in the source's own lines.
  return createServerModuleRunner(vite.environments.ssr, { hmr: false }).import<Module>(path);
}
