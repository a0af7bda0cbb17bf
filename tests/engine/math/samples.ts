import fc from 'fast-check';

// fc.double favours tiny values, so ordinary ranges are covered evenly from whole numbers.
const between = (min: number, max: number) =>
  fc.noBias(fc.maxSafeNat()).map((n) => min + (n / Number.MAX_SAFE_INTEGER) * (max - min));

const angle = fc.oneof(between(-7, 7), between(-1e6, 1e6));
const ratio = between(-1, 1);
const length = fc.oneof(between(-4, 4), between(-2000, 2000));
const positive = fc.oneof(between(0, 4), between(0, 1e6));
const exponent = fc.oneof(between(-2, 2), between(-30, 30), fc.integer({ min: -9, max: 9 }));

/** The arguments that a game might give each function. */
export const ORDINARY: Record<string, fc.Arbitrary<number>[]> = {
  sin: [angle],
  cos: [angle],
  tan: [angle],
  asin: [ratio],
  acos: [ratio],
  atan: [length],
  atan2: [length, length],
  exp: [fc.oneof(exponent, between(-700, 700))],
  log: [positive],
  pow: [positive, exponent],
  hypot: [length, length],
  log2: [positive],
  log10: [positive],
  log1p: [fc.oneof(ratio, positive)],
  expm1: [exponent],
  cbrt: [length],
  sinh: [exponent],
  cosh: [exponent],
  tanh: [exponent],
  asinh: [length],
  acosh: [positive.map((x) => x + 1)],
  atanh: [ratio],
};

/** How many doubles apart two numbers are. */
export function ulps(a: number, b: number) {
  if (Object.is(a, b)) return 0;
  if (Number.isNaN(a) || Number.isNaN(b)) return Infinity;
  const [first, second] = new BigUint64Array(new Float64Array([a, b]).buffer);
  return Math.abs(Number(first - second));
}
