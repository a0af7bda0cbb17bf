// npm run monkey -- [--seed TEXT] [--ticks N] [--scene KEY] [--data JSON] [LEVEL…]
import { parseArgs } from 'node:util';
import { describeCrash } from './faults.ts';
import { importWithVite } from './headless/vite.ts';

const USAGE =
  'Usage: npm run monkey -- [--seed TEXT] [--ticks N] [--scene KEY] [--data JSON] [LEVEL…]';

try {
  const { values, positionals: levels } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      ticks: { type: 'string', default: '3600' },
      scene: { type: 'string' },
      data: { type: 'string', default: '{}' },
    },
    allowPositionals: true,
  });
  const ticks = Number(values.ticks);
  if (!Number.isInteger(ticks) || ticks < 1)
    throw new Error('--ticks takes a whole number above 0.');
  const data = parseData(values.data);
  const { playAtRandom } = await importWithVite<typeof import('./headless/monkey.ts')>(
    'tickstart:headless/monkey.ts',
  );
  process.exit((await playAtRandom({ ...values, levels, ticks, data })) ? 0 : 1);
} catch (error) {
  console.error(`${describeCrash(error)}\n${USAGE}`);
  process.exit(2);
}

function parseData(text: string): object {
  try {
    const data: unknown = JSON.parse(text);
    if (data?.constructor === Object) return data;
  } catch {
    // The message below says more than the parser's.
  }
  throw new Error(`--data takes an object in JSON, such as {"floor":2}. It was given ${text}`);
}
