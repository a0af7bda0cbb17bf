import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { ORDINARY } from '../engine/math/samples';
import { launchChromium, launchFirefox } from './launch';
import { launchWebKit } from './webkit';

const COUNT = 20_000;
const names = Object.keys(ORDINARY);

/** A script that gives every result as text, before and after installing the minified module. */
async function makeScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'src/systems/engine/math/index.ts', formats: ['iife'], name: 'portable' },
    },
  });
  const inputs = names.map((name) => {
    const anySize = ORDINARY[name].map(() => fc.double({ noNaN: true, noDefaultInfinity: true }));
    const args = fc.oneof(
      { arbitrary: fc.tuple(...ORDINARY[name]), weight: 9 },
      fc.tuple(...anySize),
    );
    return [name, fc.sample(args, { seed: 1, numRuns: COUNT })];
  });
  return `(() => {
    const inputs = JSON.parse('${JSON.stringify(inputs)}');
    const show = (x) => (Object.is(x, -0) ? '-0' : String(x));
    const run = () => inputs.map(([name, list]) => list.map((args) => show(Math[name](...args))));
    const native = run();
    ${output[0].code};
    portable.installPortableMath();
    return JSON.stringify({ native, portable: run() });
  })()`;
}

const results = {};

beforeAll(async () => {
  const script = await makeScript();
  results.Node = JSON.parse(runInNewContext(script));
  for (const [engine, launch] of Object.entries({
    Chromium: launchChromium,
    Firefox: launchFirefox,
    WebKit: launchWebKit,
  })) {
    const browser = await launch();
    try {
      results[engine] = JSON.parse(await (await browser.newPage()).evaluate(script));
    } finally {
      await browser.close();
    }
  }
});

/** For each function that differs from Chromium's, on how many inputs it does. */
function differences(engine, kind) {
  const counts = names.map((name, index) => {
    const [ours, theirs] = [engine, 'Chromium'].map((key) => results[key][kind][index].map(Number));
    expect(ours).toHaveLength(COUNT);
    return [name, ours.filter((value, at) => !Object.is(value, theirs[at])).length];
  });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

test.each(['Node', 'Firefox', 'WebKit'])(
  'portable maths gives the same bits in %s and Chromium',
  (engine) => {
    expect(differences(engine, 'portable')).toEqual({});
  },
);

test.each(['Node', 'Firefox', 'WebKit'])(
  'native maths differs between %s and Chromium',
  (engine) => {
    expect(differences(engine, 'native')).not.toEqual({});
  },
);
