// npm run monkey -- [--seed TEXT] [--ticks N] [--scene KEY] [LEVEL…]
import { parseArgs } from 'node:util';
import { describeCrash } from './faults.ts';
import { importWithVite } from './headless/vite.ts';

const USAGE = 'Usage: npm run monkey -- [--seed TEXT] [--ticks N] [--scene KEY] [LEVEL…]';

try {
  const { values, positionals: levels } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      ticks: { type: 'string', default: '3600' },
      scene: { type: 'string' },
    },
    allowPositionals: true,
  });
  const ticks = Number(values.ticks);
  if (!Number.isInteger(ticks) || ticks < 1)
    throw new Error('--ticks takes a whole number above 0.');
  const { playAtRandom } = await importWithVite<typeof import('./headless/monkey.ts')>(
    'tickstart:headless/monkey.ts',
  );
  process.exit((await playAtRandom({ ...values, levels, ticks })) ? 0 : 1);
} catch (error) {
  console.error(`${describeCrash(error)}\n${USAGE}`);
  process.exit(2);
}
