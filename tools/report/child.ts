// A playing process. It loads the game, and then does the jobs that Crew.ts sends, one at a time.
import { Worker } from 'node:worker_threads';
import { describeCrash } from '../faults.ts';
import { importWithVite } from '../headless/vite.ts';
import type { Answer, Request } from './Crew.ts';

/** Far more than a browser gives a page. */
const MOST_BYTES = 2e9;
/** A game may leak a little with each run. Once that adds up to this much, a fresh process takes over. */
const MOST_GROWTH_BYTES = 250e6;

const send = (answer: Answer): void => void process.send!(answer);

new Worker(new URL('watchdog.cjs', import.meta.url), {
  workerData: { mostBytes: MOST_BYTES, parent: process.ppid },
  execArgv: [],
}).unref();
process.on('disconnect', () => process.exit());

try {
  const { prepareJobs } = await importWithVite<typeof import('./play/index.ts')>(
    'tickstart:report/play/index.ts',
  );
  const graceMs = Number(process.argv[2]);
  const jobs = await prepareJobs({ graceMs, beat: () => send({ isWorking: true }) });
  const bytesAtStart = process.memoryUsage.rss();

  process.on('message', async ({ job, args }: Request) => {
    try {
      const value: unknown = await Reflect.apply(jobs[job], jobs, args);
      send({ value, isSpent: process.memoryUsage.rss() > bytesAtStart + MOST_GROWTH_BYTES });
    } catch (error) {
      send({ error: describeCrash(error), isSpent: true });
    }
  });
  send({});
} catch (error) {
  send({ error: describeCrash(error), isSpent: true });
}
