import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import Phaser from 'phaser';
import { describe, expect, test } from 'vitest';
import { installPortableMath } from '../../../src/systems/engine/math/install';
import { ORDINARY, ulps } from './samples';

const native = runInNewContext('Math');

const { PI } = Math;
const SEEDED = { seed: 1, numRuns: 3000 };
const CLOSEST = ['sin', 'cos', 'atan', 'atan2', 'exp', 'log', 'pow', 'hypot'];
const PERIODIC = ['sin', 'cos', 'tan'];
const SIZES = [0, Number.MIN_VALUE, 0.5, 1, 2, 3, Infinity];
const SPECIAL = [NaN, null, undefined, '0', '0.3', '2', ...SIZES, ...SIZES.map((x) => -x)];

describe.each(Object.entries(ORDINARY))('%s', (name, ordinary) => {
  const limit = CLOSEST.includes(name) ? 2 : 4;
  const isClose = (args) => ulps(Math[name](...args), native[name](...args)) <= limit;

  test(`is replaced, and within ${limit} ulp of the native version`, () => {
    expect(`${Math[name]}`).not.toContain('native code');
    fc.assert(fc.property(fc.tuple(...ordinary), isClose), SEEDED);
  });

  test('is as close for tiny and huge numbers', () => {
    const any = fc.double(PERIODIC.includes(name) ? { min: -1e7, max: 1e7 } : {});
    fc.assert(fc.property(fc.tuple(...ordinary.map(() => any)), isClose), SEEDED);
  });

  test('gives NaN, ±0, ±1 and ±Infinity where the native version does', () => {
    const cases = SPECIAL.flatMap((x) => (ordinary[1] ? SPECIAL.map((y) => [x, y]) : [[x]]));
    for (const args of cases) {
      const expected = native[name](...args);
      if ([NaN, 0, 1, Infinity].includes(Math.abs(expected))) {
        expect(Math[name](...args), `${name}(${args})`).toBe(expected);
      } else {
        expect(isClose(args), `${name}(${args})`).toBe(true);
      }
    }
  });
});

test('whole powers are exact while a double can hold them', () => {
  for (let base = -40; base <= 40; base++) {
    for (let n = 0; n < 64; n++) {
      const exact = BigInt(base) ** BigInt(n);
      if (BigInt(Number(exact)) === exact) expect(Math.pow(base, n)).toBe(Number(exact));
    }
  }
  fc.assert(
    fc.property(
      fc.double(),
      (x) => Object.is(Math.pow(x, 2), x * x) && Object.is(Math.pow(x, 1), x),
    ),
    SEEDED,
  );
});

test('powers of two and ten, and their logarithms, are exact', () => {
  for (let n = -1074, x = Number.MIN_VALUE; n < 1024; n++, x *= 2) {
    expect([Math.pow(2, n), Math.log2(x)]).toEqual([x, n]);
  }
  for (let n = -20; n <= 22; n++) {
    expect([Math.pow(10, n), Math.log10(Number(`1e${n}`))]).toEqual([Number(`1e${n}`), n]);
  }
});

test('whole roots and distances are exact', () => {
  for (let n = 1; n <= 1000; n++) {
    expect([Math.cbrt(-n * n * n), Math.pow(n * n, 0.5)]).toEqual([-n, n]);
    expect([Math.hypot(3 * n, 4 * n), Math.hypot(n, 2 * n, -2 * n)]).toEqual([5 * n, 3 * n]);
  }
  expect(Math.hypot()).toBe(0);
});

test('the compass points are exact', () => {
  expect([Math.cos(0), Math.sin(PI / 2), Math.cos(PI), Math.sin(-PI / 2)]).toEqual([1, 1, -1, -1]);
  expect([Math.asin(1), Math.acos(0), Math.acos(-1)]).toEqual([PI / 2, PI / 2, PI]);
  const axis = [-Infinity, -1, -0, 0, 1, Infinity];
  for (const y of axis) for (const x of axis) expect(Math.atan2(y, x)).toBe(native.atan2(y, x));
  expect([Math.exp(1), Math.log(Math.E)]).toEqual([Math.E, 1]);
});

test('angles up to 1e15 keep their place on the circle, and larger ones stay on it', () => {
  const inPlace = (x) => Math.abs(Math.sin(x) - native.sin(x)) < 2e-15;
  const onCircle = (x) => Math.abs(Math.hypot(Math.sin(x), Math.cos(x)) - 1) < 1e-15;
  fc.assert(fc.property(fc.double({ min: 1e7, max: 1e15, noNaN: true }), inPlace), SEEDED);
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), onCircle), SEEDED);
});

test("Phaser's power-of-two sizes are unchanged", () => {
  for (let size = 4; size <= 1 << 28; size *= 2) {
    const sizes = [size - 1, size, size + 1].map(Phaser.Math.Pow2.GetNext);
    expect(sizes).toEqual([size, size, size * 2]);
  }
});

test('Phaser uses the replacements although it was loaded first', () => {
  const points = fc.sample(fc.tuple(...ORDINARY.atan2), SEEDED);
  const angles = points.map(([y, x]) => Phaser.Math.Angle.Between(0, 0, x, y));
  expect(angles).toEqual(points.map(([y, x]) => Math.atan2(y, x)));
  expect(angles).not.toEqual(points.map(([y, x]) => native.atan2(y, x)));
});

test('installing twice changes nothing', () => {
  const before = Object.getOwnPropertyDescriptors(Math);
  installPortableMath();
  expect(Object.getOwnPropertyDescriptors(Math)).toEqual(before);
  expect(Object.keys(Math)).toEqual([]);
});
