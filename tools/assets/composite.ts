import { multiply, type BlendMode } from './blend-modes.ts';

const ALPHA = 3;

const mix = (from: number, to: number, share: number): number => from + multiply(to - from, share);

/**
 * Lays one RGBA picture on another of its size, as Aseprite lays a layer: the colours are blended
 * first, and the opacity, which runs to 255, is applied to the result.
 */
export function composite(canvas: Buffer, layer: Buffer, mode: BlendMode, opacity: number): void {
  for (let at = 0; at < canvas.length; at += 4) {
    const alpha = multiply(layer[at + ALPHA], opacity);
    if (alpha === 0) continue;
    const alphaBelow = canvas[at + ALPHA];
    const total = alpha + alphaBelow - multiply(alpha, alphaBelow);
    const below = [canvas[at], canvas[at + 1], canvas[at + 2]];
    const above = [layer[at], layer[at + 1], layer[at + 2]];
    const blended = mode(below, above);
    for (let n = 0; n < ALPHA; n++) {
      const plain = below[n] + Math.trunc(((above[n] - below[n]) * alpha) / total);
      const full = below[n] + Math.trunc(((blended[n] - below[n]) * alpha) / total);
      // A mode counts only as far as something lies below. Aseprite weighs that in two steps.
      canvas[at + n] = mix(mix(plain, full, alphaBelow), full, multiply(alphaBelow, alpha));
    }
    canvas[at + ALPHA] = total;
  }
}
