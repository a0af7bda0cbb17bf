import { exp, log, pow } from './powers';

const { LN2, LN10, abs, round, sign, sqrt } = Math;

export function hypot(...sides: number[]): number {
  let longest = 0;
  for (let i = 0; i < sides.length; i++) if (abs(sides[i]) > longest) longest = abs(sides[i]);
  if (longest === Infinity) return longest;

  const unit = longest > 1e150 || (longest && longest < 1e-150) ? longest : 1; // keeps squares in range
  let squares = 0;
  for (let i = 0; i < sides.length; i++) squares += (sides[i] / unit) * (sides[i] / unit);
  return sqrt(squares) * unit;
}

/**
 * Rounds a logarithm whose true value is a whole number, since games count digits and bits with
 * these.
 */
function wholeIfExact(x: number, base: number, power: number): number {
  const whole = round(power);
  return abs(power - whole) < 1e-12 && pow(base, whole) === x ? whole : power;
}

export const log2 = (x: number): number => wholeIfExact(x, 2, log(x) / LN2);
export const log10 = (x: number): number => wholeIfExact(x, 10, log(x) / LN10);

export function cbrt(x: number): number {
  const guess = sign(x) * pow(abs(x), 1 / 3);
  return guess - (guess - x / (guess * guess)) / 3 || guess; // Newton's step fails on 0 and ∞
}

// In the next two, `near` has lost digits by being close to 1. The division corrects for that loss.
export function log1p(x: number): number {
  const near = +x + 1;
  return near === 1 || near === Infinity ? +x : log(near) * (x / (near - 1));
}

export function expm1(x: number): number {
  const near = exp(x);
  return near === 1 ? +x : (near - 1) * (abs(x) < 1 ? x / log(near) : 1);
}

export const sinh = (x: number): number => (expm1(x) - expm1(-x)) / 2;
export const cosh = (x: number): number => (exp(x) + exp(-x)) / 2;
export const tanh = (x: number): number => (abs(x) > 20 ? sign(x) : sinh(x) / cosh(x));

export const asinh = (x: number): number =>
  sign(x) * (abs(x) > 1e9 ? log(abs(x)) + LN2 : log1p(abs(x) + (x * x) / (1 + hypot(1, x))));
export const acosh = (x: number): number => asinh(sqrt(x - 1) * sqrt(+x + 1));
export const atanh = (x: number): number => (log1p(x) - log1p(-x)) / 2;
