import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../browser/launch.ts';
import { median } from './median.ts';

const [PAIRS, WARM_UP, ROUNDS] = [5, 8, 9];

/** Judder, repeatability and script time, in Chromium on a virtual display. */
export async function benchLoop(phaser = 'phaser') {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: {
      alias: [{ find: /^phaser$/, replacement: resolve(`node_modules/${phaser}/dist/phaser.js`) }],
    },
    build: {
      write: false,
      minify: false,
      sourcemap: 'hidden',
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

  // Memory layout differs from page to page, so several pairs are timed, each turn about.
  const samples = { 60: [], 75: [], 144: [] };
  const allocated = {};
  for (let pair = 0; pair < PAIRS; pair++) {
    const [stock, ours] = [await open(true), await open(false)];
    await Promise.all([stock('openCrowd'), ours('openCrowd')]);
    for (const hertz of [60, 75, 144]) {
      for (let round = -WARM_UP; round < ROUNDS; round++) {
        const times = [await stock('timeCrowd', hertz), await ours('timeCrowd', hertz)];
        if (round >= 0) samples[hertz].push(times);
      }
      const map = new SourceMap(output[0].map);
      allocated[hertz] ??= [
        await allocations(stock.page, map, hertz),
        await allocations(ours.page, map, hertz),
      ];
    }
    await Promise.all([stock.page.close(), ours.page.close()]);
  }
  const times = {};
  for (const [hertz, rounds] of Object.entries(samples)) {
    const of = (figure) => Number(median(rounds.map(figure)).toFixed(2));
    const [stock, ours] = allocated[hertz];
    times[`${hertz} Hz`] = {
      'stock ms': of(([a]) => a),
      'Tickstart ms': of(([, b]) => b),
      ratio: of(([a, b]) => b / a),
      'allocation ratio': Number((ours.all / stock.all).toFixed(2)),
      'bytes by the loop': Math.round(ours.loop),
    };
  }
  console.log('\nScript time and allocation a frame, 5,000 moving bodies, recorded');
  console.table(times);

  const rows = {};
  for (const [name, page] of [
    ['stock', await open(true)],
    ['Tickstart', await open(false)],
  ]) {
    const column = {
      ...(await page('judder')),
      ...(await page('variable')),
      ...(await page('delay')),
      'scenes that repeat': await page('repeatable'),
    };
    for (const [row, figure] of Object.entries(column))
      rows[row] = { ...rows[row], [name]: figure };
  }
  console.log('\nJudder at the worst of nine refresh rates from 30 to 240 Hz, and delay');
  console.table(rows);
  await browser.close();
}

/** Bytes a frame from Chromium's sampling profiler, in all and by functions in src/systems. */
async function allocations(page, map, hertz) {
  const inLoop = ({ lineNumber, columnNumber }) =>
    lineNumber > 0 &&
    map.findEntry(lineNumber, columnNumber).originalSource?.includes('src/systems/');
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
    if (inLoop(callFrame)) bytes.loop += selfSize / hertz;
    children.forEach(visit);
  };
  visit(profile.head);
  return bytes;
}
