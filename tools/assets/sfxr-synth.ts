// Runs jsfxr so that it gives the same samples every time, on every machine.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { exp, log, pow, sin } from '../../src/systems/engine/math/forTools.ts';

/** The sliders of sfxr.me, by the names that its JSON gives them. */
export type Sliders = Record<string, number>;

/** As much of jsfxr as is used here. It comes with no types. */
export interface Synth {
  sfxr: { generate(preset: string): Sliders; b58decode(code: string): Sliders };
  parameters: { order: string[] };
  SoundEffect: new (sliders: Sliders) => { getRawBuffer(): { normalized: number[] } };
}

/**
 * A copy of jsfxr with a Math of its own. Its random numbers follow from the seed, and its sines
 * and powers do not depend on the version of Node.
 */
export function loadSynth(seed: bigint): Synth {
  const filename = createRequire(import.meta.url).resolve('jsfxr');
  const names = ['Math', 'module', 'require'];
  const run = compileFunction(readFileSync(filename, 'utf8'), names, { filename });
  const math = Object.assign(Object.create(Math), { exp, log, pow, sin, random: seeded(seed) });
  const module = { exports: {} };
  const requireNothing = (): void => {}; // it asks only for a writer of WAV files, which sets a global
  run(math, module, requireNothing);
  return module.exports as Synth;
}

/** Marsaglia's xorshift. The hash makes the seeds 7 and 8 as unlike as any two. */
function seeded(seed: bigint): () => number {
  let state = createHash('sha256').update(`${seed}`).digest().readInt32LE() || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 0x1_0000_0000;
  };
}
