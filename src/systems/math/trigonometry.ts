import { ARCTANGENT, COSINE, SINE, sum } from './series';

const { PI, abs, floor, fround, sqrt } = Math;

// A quarter turn in three parts. The first two are short, so their whole multiples are exact.
const QUARTER_HEAD = fround(PI / 2);
const QUARTER_MIDDLE = PI / 2 - QUARTER_HEAD;
const QUARTER_TAIL = 6.123233995736766e-17; // what Math.PI / 2 lacks

/** The sine of x plus some quarter turns. */
function wave(x: number, quarters: number): number {
  // Too many turns for the three parts: drop whole ones, allowing for what Math.PI lacks.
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

export function atan(x: number): number {
  if (x < 0) return -atan(-x);
  // The series is quick only for gentle slopes, so measure steeper ones from 90° or 45°.
  if (x > 2) return PI / 2 - (atan(1 / x) - QUARTER_TAIL);
  if (x > 0.5) return PI / 4 + (atan((x - 1) / (+x + 1)) + QUARTER_TAIL / 2);
  const z = -x * x;
  return x === 0 ? x : +x + x * z * sum(ARCTANGENT, z);
}

const isNegative = (x: number): boolean => x < 0 || 1 / x < 0; // -0 too

export function atan2(y: number, x: number): number {
  // Division has no answer for 0 / 0 or ∞ / ∞, but atan2 does.
  const acute = atan(abs(y) === abs(x) ? Math.sign(abs(y)) : abs(y / x));
  const angle = isNegative(x) ? PI - acute : acute;
  return isNegative(y) ? -angle : angle;
}

const otherLeg = (x: number): number => sqrt(abs(x) < 0.5 ? 1 - x * x : (1 - x) * (+x + 1));

export const asin = (x: number): number => atan2(x, otherLeg(x));
export const acos = (x: number): number => atan2(otherLeg(x), x);
