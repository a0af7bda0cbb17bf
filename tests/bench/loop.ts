import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../browser/launch.ts';
import { median } from './median.ts';

const [PAIRS, WARM_UP, ROUNDS] = [5, 8, 9];

export async function benchLoop(phaser = 'phaser') {
  const script = await buildPage('.', phaser);
  await compareLoops({ name: 'stock', script, stock: true }, { name: 'Tickstart', script });
}

/** page.ts as one script, from this copy of the project or from an earlier release. */
export async function buildPage(root, phaser = 'phaser') {
  const replacement = resolve(root, `node_modules/${phaser}/dist/phaser.js`);
  const [{ output }] = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: [{ find: /^phaser$/, replacement }] },
    build: {
      write: false,
      minify: false,
      sourcemap: 'hidden',
      lib: { entry: 'tests/bench/page.ts', formats: ['iife'], name: 'page' },
    },
  });
  return output[0];
}

/**
 * Prints the script time, judder and repeatability of two sides, in Chromium on a virtual display.
 * A side has a `name` and a `script` from `buildPage`. With `stock`, it runs Phaser's own loop.
 */
export async function compareLoops(base, other) {
  const browser = await launchChromium();
  console.log('\nScript time and allocation a frame, 5,000 moving bodies, recorded');
  console.table(await compareFrameCost(browser, base, other));
  console.log('\nJudder at the worst of nine refresh rates from 30 to 240 Hz, and delay');
  console.table(await compareJudder(browser, base, other));
  await browser.close();
}

async function open(browser, { script, stock = false }) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script.code });
  const call = (name, argument = stock) =>
    page.evaluate(([name, argument]) => window.bench[name](argument), [name, argument]);
  return { page, call, map: new SourceMap(script.map) };
}

async function compareFrameCost(browser, base, other) {
  // Memory layout differs from page to page, so several pairs are timed, each turn about.
  const samples = { 60: [], 75: [], 144: [] };
  const allocated = {};
  for (let pair = 0; pair < PAIRS; pair++) {
    const [first, second] = [await open(browser, base), await open(browser, other)];
    await Promise.all([first.call('openCrowd'), second.call('openCrowd')]);
    for (const hertz of [60, 75, 144]) {
      for (let round = -WARM_UP; round < ROUNDS; round++) {
        const times = [await first.call('timeCrowd', hertz), await second.call('timeCrowd', hertz)];
        if (round >= 0) samples[hertz].push(times);
      }
      allocated[hertz] ??= [await allocations(first, hertz), await allocations(second, hertz)];
    }
    await Promise.all([first.page.close(), second.page.close()]);
  }

  const rows = {};
  for (const [hertz, rounds] of Object.entries(samples)) {
    const of = (figure) => Number(median(rounds.map(figure)).toFixed(2));
    const [first, second] = allocated[hertz];
    rows[`${hertz} Hz`] = {
      [`${base.name} ms`]: of(([a]) => a),
      [`${other.name} ms`]: of(([, b]) => b),
      ratio: of(([a, b]) => b / a),
      'allocation ratio': Number((second.all / first.all).toFixed(2)),
      'bytes by the loop': Math.round(second.loop),
    };
  }
  return rows;
}

async function compareJudder(browser, ...sides) {
  const rows = {};
  for (const side of sides) {
    const { call } = await open(browser, side);
    const column = {
      ...(await call('judder')),
      ...(await call('variable')),
      ...(await call('delay')),
      'scenes that repeat': await call('repeatable'),
    };
    for (const [row, figure] of Object.entries(column))
      rows[row] = { ...rows[row], [side.name]: figure };
  }
  return rows;
}

/** Bytes a frame from Chromium's sampling profiler, in all and by functions in src/systems. */
async function allocations({ page, map }, hertz) {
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
