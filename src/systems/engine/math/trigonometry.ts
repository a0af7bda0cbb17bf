import { ARCTANGENT, COSINE, SINE, sum } from './series';

const { PI, abs, floor, fround, sqrt } = Math;

// A quarter turn in three parts. The first two are short, so their whole multiples are exact.
const QUARTER_HEAD = fround(PI / 2);
const QUARTER_MIDDLE = PI / 2 - QUARTER_HEAD;
const QUARTER_TAIL = 6.123233995736766e-17; // what Math.PI / 2 lacks

/** The sine of x plus some quarter turns. */
function wave(x: number, quarters: number): number {
  // The three parts are not exact for so large an angle, so whole turns are taken off first.
  while (abs(x) > 2e7) x = (x % (2 * PI)) - x * (QUARTER_TAIL / (PI / 2));

  const n = floor(x * (2 / PI) + 0.5);
  const rest = x - n * QUARTER_HEAD - n * QUARTER_MIDDLE - n * QUARTER_TAIL; // within ±45°
  const z = -rest * rest;
  const quadrant = n + quarters;
  const value = quadrant & 1 ? 1 + z * sum(COSINE, z) : rest + rest * z * sum(SINE, z);
  return quadrant & 2 ? -value : value;
}

export const sin = (x: number): number => (x === 0 ? x : wave(x, 0)); // keeps the sign of -0
export const cos = (x: number): number => wave(x, 1);
export const tan = (x: number): number => sin(x) / cos(x);

/**
 * The arctangent of a slope that is not negative. Arcade needs one for every body at each tick, so
 * this is kept short enough to be inlined.
 */
function acute(slope: number): number {
  // The series is quick only for gentle slopes, so measure steeper ones from 90° or 45°.
  const x = slope > 2 ? 1 / slope : slope > 0.5 ? (slope - 1) / (slope + 1) : slope;
  const z = -x * x;
  const angle = x + x * z * sum(ARCTANGENT, z);
  if (slope > 2) return PI / 2 - (angle - QUARTER_TAIL);
  return slope > 0.5 ? PI / 4 + (angle + QUARTER_TAIL / 2) : angle;
}

const isNegative = (x: number): boolean => x < 0 || 1 / x < 0; // -0 too

export const atan = (x: number): number => (isNegative(x) ? -acute(-x) : acute(+x));

export function atan2(y: number, x: number): number {
  // Division has no answer for 0 / 0 or ∞ / ∞, but atan2 does.
  const fromAxis = acute(abs(y) === abs(x) ? Math.sign(abs(y)) : abs(y / x));
  const angle = isNegative(x) ? PI - fromAxis : fromAxis;
  return isNegative(y) ? -angle : angle;
}

const otherLeg = (x: number): number => sqrt(abs(x) < 0.5 ? 1 - x * x : (1 - x) * (+x + 1));

export const asin = (x: number): number => atan2(x, otherLeg(x));
export const acos = (x: number): number => atan2(otherLeg(x), x);
