import { describe, expect, test } from 'vitest';
import {
  CASES,
  measureDelay,
  measureJudder,
  measureVariableJudder,
  REFRESH_RATES,
  VARIABLE,
} from './judder';
import { distinctStates, SCENES } from './tutorialScenes';

describe.each(Object.keys(CASES))('judder: %s', (name) => {
  test.each(REFRESH_RATES)('at %i Hz', async (hertz) => {
    const { judder, still, speedError } = await measureJudder(hertz, CASES[name]);
    expect(judder).toBeLessThan(0.01);
    expect(still).toBe(0);
    expect(speedError).toBeLessThan(0.002);
  });
});

test.each(Object.keys(VARIABLE))('a display whose frames vary %s is followed', async (name) => {
  expect(await measureVariableJudder(VARIABLE[name])).toBeLessThan(0.01);
});

test.each([59.89, 59.94, 60, 60.11])(
  'at %d Hz, a key shows at most 4 ms later than on stock',
  async (hertz) => {
    const [ours, stock] = [await measureDelay(hertz), await measureDelay(hertz, { stock: true })];
    expect(stock).toBeGreaterThan(5);
    expect(ours - stock).toBeLessThan(4);
  },
);

test('the same measure finds the judder of stock Phaser', async () => {
  const { judder, still } = await measureJudder(144, {}, true);
  expect(judder).toBeGreaterThan(1);
  expect(still).toBeGreaterThan(0.5);
});

test.each(Object.keys(SCENES))('%s ends the same on every display, unlike stock', async (name) => {
  expect(await distinctStates(SCENES[name])).toBe(1);
  expect(await distinctStates(SCENES[name], true)).toBeGreaterThan(1);
});
