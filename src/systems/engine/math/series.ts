// Taylor series. Each has just enough terms for the range its callers reduce their input to.

function series(terms: number, coefficient: (n: number) => number): Float64Array {
  return new Float64Array(terms).map((_, n) => coefficient(n));
}

const factorial = (n: number): number => (n ? n * factorial(n - 1) : 1);

export const SINE = series(8, (n) => 1 / factorial(2 * n + 3));
export const COSINE = series(8, (n) => 1 / factorial(2 * n + 2));
export const EXPONENTIAL = series(14, (n) => 1 / factorial(n + 2));
export const ARCTANGENT = series(24, (n) => 1 / (2 * n + 3));
export const LOGARITHM = ARCTANGENT.slice(0, 12);

/**
 * Returns c[0] + c[1]·z + c[2]·z² + …, for an even number of terms. The even and the odd terms are
 * added up apart, so that the processor can work on both at once.
 */
export function sum(c: Float64Array, z: number): number {
  let even = 0;
  let odd = 0;
  for (let n = c.length; n > 0; n -= 2) {
    even = even * (z * z) + c[n - 2];
    odd = odd * (z * z) + c[n - 1];
  }
  return even + odd * z;
}
