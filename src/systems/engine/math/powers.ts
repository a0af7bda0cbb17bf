// A power multiplies any error in its logarithm, so some values here are held in two parts:
// a head of 24 bits (from fround), whose products are exact, and a small tail.
import { EXPONENTIAL, LOGARITHM, sum } from './series';

const { LN2, SQRT2, abs, floor, fround, sqrt } = Math;

const LN2_HEAD = fround(LN2);
const LN2_TAIL = -1.904654299957768e-9;
const MAX_LOG = 750; // beyond this, exp is 0 or Infinity

const bits = new DataView(new ArrayBuffer(8));

function twoTo(n: number): number {
  bits.setUint32(0, (n + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** x · 2ⁿ, in two steps because 2ⁿ alone may be out of range. */
const scale = (x: number, n: number): number => x * twoTo(n >> 1) * twoTo(n - (n >> 1));

/** The n of the 2ⁿ that is nearest to x. */
function exponentOf(x: number): number {
  if (x < 1e-300) return exponentOf(scale(x, 99)) - 99; // the tiniest numbers store no exponent
  bits.setFloat64(0, x * SQRT2);
  return (bits.getUint32(0) >> 20) - 1023;
}

/** e to the power of head + tail, as 2ⁿ · eʳ with a small r. */
function expOfSum(head: number, tail: number): number {
  const n = floor(head / LN2 + 0.5);
  head -= n * LN2_HEAD;
  tail -= n * LN2_TAIL;
  const r = head + tail;
  const rough = 1 + r;
  const roundedAway = 1 - rough + head + tail;
  return scale(rough + (roundedAway + r * r * sum(EXPONENTIAL, r)), n);
}

/** log(x) − head, as log(2ⁿ · (1 + f)) = n · log 2 + 2 · atanh(s), where s = f / (2 + f). */
function logMinus(x: number, head: number): number {
  const n = exponentOf(x);
  const f = scale(x, -n) - 1;
  const s = f / (2 + f);
  const sHead = fround(s);
  const sTail = (f - 2 * sHead - sHead * fround(f) - sHead * (f - fround(f))) / (2 + f);
  const tail = n * LN2_TAIL + 2 * (sTail + s * s * s * sum(LOGARITHM, s * s));
  return n * LN2_HEAD - head + 2 * sHead + tail;
}

export function exp(x: number): number {
  return x > MAX_LOG ? Infinity : x < -MAX_LOG ? 0 : expOfSum(x, 0);
}

export function log(x: number): number {
  if (x > 0 && x < Infinity) return logMinus(x, 0);
  return +x === 0 ? -Infinity : sqrt(x); // NaN or Infinity
}

/** The build turns every ** into Math.pow, also one between BigInts. */
function powOfBigInts(x: bigint, y: bigint): bigint {
  if (y < 0) throw new RangeError('The exponent of a BigInt must not be negative.');
  return y ? (y % 2n ? x : 1n) * (y > 1 ? powOfBigInts(x * x, y / 2n) : 1n) : 1n;
}

export function pow(x: number, y: number): number {
  if (typeof y === 'bigint') return powOfBigInts(x as never, y) as never;
  if (+y === 0) return 1;
  if (y === 2) return x * x;
  if (y === 0.5 && x > 0) return sqrt(x);
  if (x < 0 || 1 / x < 0) {
    if (floor(y) < y && x < 0 && x > -Infinity) return NaN;
    return abs(y % 2) === 1 ? -pow(-x, y) : pow(-x, y);
  }

  const logHead = fround(log(x));
  const estimate = y * logHead;
  // The estimate is already exact if it is out of range, or if x or y is 1, 0, Infinity or NaN.
  if (!(abs(estimate) < MAX_LOG && estimate)) return exp(estimate);
  const yHead = fround(y);
  return expOfSum(yHead * logHead, (y - yHead) * logHead + y * logMinus(x, logHead));
}
