// npm run replay -- [--accept] FILE…
import { parseArgs } from 'node:util';
import { importWithVite } from './headless/vite.ts';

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

const { checkFiles } = await importWithVite<typeof import('./headless/check.ts')>(
  'tickstart:headless/check.ts',
);
process.exit((await checkFiles(positionals, values.accept === true)) ? 0 : 1);
