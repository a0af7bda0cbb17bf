import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { importWithVite } from '../../tools/headless/vite.ts';

const FOLDER = 'release/bench-report';
const RUNS = Number(process.env.REPORT_RUNS ?? 500);
const LEAST_SPEED = 250;
/** Five times the runs may take this much more memory, since a collector does not run at fixed times. */
const MOST_GROWTH = 1.25;

/** The whole command, from its start to the written page, on one-minute runs of the demo's five levels. */
export async function benchReport() {
  const codes = await (await importWithVite('/tests/bench/monkeyRuns.ts')).minutes(RUNS);
  const [few, all] = [RUNS / 5, RUNS].map((count) => measure(codes.slice(0, count)));
  console.log('\nnpm run report, on one-minute runs by the monkey');
  console.table([few, all]);

  if (all['times play'] < LEAST_SPEED)
    throw new Error(`It is slower than ${LEAST_SPEED} times play.`);
  for (const part of ['main MB', 'player MB'])
    if (all[part] > few[part] * MOST_GROWTH) throw new Error(`${part} grows with the runs.`);
}

function measure(codes) {
  const usages = resolve(FOLDER, 'usage');
  rmSync(FOLDER, { recursive: true, force: true });
  rmSync('release/report/runs', { recursive: true, force: true });
  mkdirSync(usages, { recursive: true });
  writeFileSync(`${FOLDER}/comments.txt`, codes.map((code) => `My run:\n${code}\n\n`).join(''));

  const start = process.uptime();
  const said = execFileSync(
    process.execPath,
    ['tools/new-game/index.js', '--run', 'report', `${FOLDER}/comments.txt`],
    {
      encoding: 'utf8',
      env: {
        ...process.env,
        INIT_CWD: '.',
        USAGE_FOLDER: usages,
        NODE_OPTIONS: '--require ./tests/bench/usage.cjs',
      },
    },
  );
  const seconds = process.uptime() - start;
  if (!said.startsWith(`${codes.length} runs by ${codes.length} players.\n`)) throw new Error(said);

  const used = readdirSync(usages).map((name) =>
    JSON.parse(readFileSync(`${usages}/${name}`, 'utf8')),
  );
  const peak = (isMain) =>
    Math.round(Math.max(...used.filter((it) => it.isMain === isMain).map((it) => it.megabytes)));
  return {
    runs: codes.length,
    seconds: Math.round(seconds),
    'times play': Math.round((codes.length * 60) / seconds),
    'processor seconds': Math.round(used.reduce((sum, it) => sum + it.seconds, 0)),
    processes: used.length,
    'main MB': peak(true),
    'player MB': peak(false),
    'page KB': Math.round(statSync('release/report/index.html').size / 1000),
  };
}
