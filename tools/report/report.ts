// npm run report -- [--timeout SECONDS] [--port N] PATH…
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { loadConfigFromFile } from 'vite';
import { writeWhole } from '../output.ts';
import { plainText } from '../terminal.ts';
import { PAGE, removeRunsBut } from './folder.ts';
import { gather, type Report } from './gather.ts';
import { listInputs } from './inputs.ts';
import { renderPage } from './page/index.ts';
import { crashesOf, describeTotals, nameOf } from './tally.ts';

const USAGE = `Usage: npm run report -- [--timeout SECONDS] [--port N] PATH…
A PATH is a replay, a playtest, a text file with codes in it, or a folder of those.`;
const VITE_PORT = 5173;
const MOST_LINES = 20;

try {
  const { paths, limitMs, port } = readOptions();
  // npm runs a script in the project's folder, wherever it was typed.
  const report = await gather(listInputs(paths, process.env.INIT_CWD ?? '.'), limitMs);
  printTroubles(report);
  if (report.runs.length === 0) throw new Error('No run was found, so no report was written.');
  writeWhole(PAGE, renderPage(report, port ?? (await devPort())));
  removeRunsBut(report.ids);
  console.log(`${describeTotals(report)}\nOpen ${resolve(PAGE)}`);
} catch (error) {
  console.error(plainText((error as Error).message));
  process.exit(1);
}

function readOptions(): { paths: string[]; limitMs: number; port?: number } {
  try {
    const { values, positionals: paths } = parseArgs({
      options: { timeout: { type: 'string', default: '30' }, port: { type: 'string' } },
      allowPositionals: true,
    });
    const [seconds, port] = [Number(values.timeout), Number(values.port ?? VITE_PORT)];
    if (!(seconds >= 1 && seconds <= 86_400))
      throw new Error('--timeout takes from 1 to 86400 seconds.');
    if (!Number.isInteger(port) || port < 1) throw new Error('--port takes the number of a port.');
    if (paths.length === 0) throw new Error('Name the files that your players have sent.');
    return { paths, limitMs: seconds * 1000, port: values.port ? port : undefined };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function devPort(): Promise<number> {
  const found = await loadConfigFromFile({ command: 'serve', mode: 'development' });
  return found?.config.server?.port ?? VITE_PORT;
}

function printTroubles({ runs, problems }: Report): void {
  const crashes = crashesOf(runs).map(
    ({ message, place, runs }) =>
      `CRASH  ${message} (${place ?? 'no line is known'}) × ${runs.length}`,
  );
  const stale = runs.filter(({ failure }) => failure);
  const lists = [
    problems.map(({ source, why }) => `SKIPPED  ${source}: ${why}`),
    stale.map(
      (run) =>
        `DOES NOT HOLD  ${nameOf(run)}, by ${run.build || 'an unknown version'}: ${run.failure}`,
    ),
    crashes,
  ];
  for (const lines of lists) {
    // With no run there will be no page, so the terminal has to name them all.
    const shown = runs.length > 0 ? lines.slice(0, MOST_LINES) : lines;
    for (const line of shown) console.log(plainText(line));
    if (lines.length > shown.length)
      console.log(`  The page has ${lines.length - shown.length} more.`);
  }
}
