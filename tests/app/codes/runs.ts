import { deflateSync } from 'fflate';
import { Sitting } from '../../../src/systems/app/attempts';
import { DICTIONARY } from '../../../src/systems/app/codes/dictionary';
import { toLetters } from '../../../src/systems/app/codes/letters';
import { playtest } from '../../../tools/headless';

/** Wins a level of tests/game, and returns that attempt. */
export async function wonAttempt(level = '1-first-steps', options = {}) {
  const run = await playtest(level, options);
  while (run.scene.outcome === 'playing') run.hold('right', 1);
  run.wait(60);
  return Sitting.of(run.scene.game).lastAttempt();
}

/** A code of any text at all, as a stranger could make it. */
export function forge(content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const [bytes, dictionary] = [text, DICTIONARY].map((it) => new TextEncoder().encode(it));
  return toLetters(deflateSync(bytes, { dictionary }));
}
