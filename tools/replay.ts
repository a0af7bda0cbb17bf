// npm run replay -- [--accept] FILE…
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const USAGE = 'Usage: npm run replay -- [--accept] FILE…';

const { values, positionals } = parseArgs({
  options: { accept: { type: 'boolean' } },
  allowPositionals: true,
  strict: false,
});
if (positionals.length === 0 || Object.keys(values).some((flag) => flag !== 'accept')) {
  console.error(USAGE);
  process.exit(2);
}

// The game's code is written for Vite, so Vite loads it.
const vite = await createServer({
  configFile: false,
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  resolve: { alias: [{ find: /^phaser$/, replacement: '/tools/headless/phaser.ts' }] },
});
const { checkFiles } = (await vite.ssrLoadModule(
  '/tools/headless/check.ts',
)) as typeof import('./headless/check.ts');
process.exit((await checkFiles(positionals, values.accept === true)) ? 0 : 1);
