import { build } from 'vite';
import { launchChromium } from '../browser/launch.ts';
import { median } from './median.ts';

const ROUNDS = 21;

/** Judder, repeatability and script time, in Chromium on a virtual display. */
export async function benchLoop() {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: [{ find: /^phaser$/, replacement: 'phaser/dist/phaser.js' }] },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'tests/bench/page.ts', formats: ['iife'], name: 'page' },
    },
  });
  const browser = await launchChromium();
  const open = async (stock) => {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const call = (name, argument = stock) =>
      page.evaluate(([name, argument]) => window.bench[name](argument), [name, argument]);
    return Object.assign(call, { page });
  };

  const [stock, ours] = [await open(true), await open(false)];
  await stock('openCrowd');
  await ours('openCrowd');
  const times = {};
  for (const hertz of [60, 144]) {
    // Turn about, so that both meet the same noise. The first rounds are to warm up.
    const rounds = [];
    for (let i = 0; i < 6 + ROUNDS; i++)
      rounds.push([await stock('timeCrowd', hertz), await ours('timeCrowd', hertz)]);
    const of = (figure) => Number(median(rounds.slice(6).map(figure)).toFixed(2));
    times[`${hertz} Hz`] = {
      'stock ms': of(([a]) => a),
      'Tickstart ms': of(([, b]) => b),
      ratio: of(([a, b]) => b / a),
    };
  }
  for (const [name, { page }] of Object.entries({ stock, Tickstart: ours })) {
    for (const hertz of [60, 144]) {
      const { all, loop } = await allocations(page, output[0].code, hertz);
      times[`${hertz} Hz`][`${name} KB allocated`] = Math.round(all / 1000);
      if (name !== 'stock') times[`${hertz} Hz`]['bytes by the loop'] = Math.round(loop);
    }
  }
  console.log('\nScript time and allocation a frame, 5,000 moving bodies');
  console.table(times);

  const rows = {};
  for (const [name, page] of [
    ['stock', await open(true)],
    ['Tickstart', await open(false)],
  ]) {
    const column = { ...(await page('judder')), 'scenes that repeat': await page('repeatable') };
    for (const [row, figure] of Object.entries(column))
      rows[row] = { ...rows[row], [name]: figure };
  }
  console.log('\nThe worst of nine refresh rates, from 30 to 240 Hz');
  console.table(rows);
  await browser.close();
}

/** Bytes a frame from Chromium's sampling profiler, in all and by functions in src/systems/loop. */
async function allocations(page, code, hertz) {
  let region = '';
  const inLoop = code
    .split('\n')
    .map((line) =>
      (region = line.match(/#region (.*)/)?.[1] ?? region).includes('src/systems/loop/'),
    );
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate((hertz) => [0, 1].map(() => window.bench.timeCrowd(hertz)), hertz);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const bytes = { all: 0, loop: 0 };
  const visit = ({ selfSize, callFrame, children }) => {
    bytes.all += selfSize / hertz;
    if (inLoop[callFrame.lineNumber]) bytes.loop += selfSize / hertz;
    if (process.env.WHO && inLoop[callFrame.lineNumber] && selfSize)
      console.log(callFrame.functionName, selfSize / hertz);
    children.forEach(visit);
  };
  visit(profile.head);
  return bytes;
}
