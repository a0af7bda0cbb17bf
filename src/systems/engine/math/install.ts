import * as derived from './derived';
import { exp, log, pow } from './powers';
import * as trigonometry from './trigonometry';

/**
 * Browsers disagree on the last bit of Math.sin and its kin, which is enough to derail a replay.
 * This swaps them for versions built only from operations that JavaScript defines to the bit.
 * The build turns the ** operator into Math.pow.
 * (A +x in these files converts a string such as "2" to a number, as the built-in versions do.)
 */
export function installPortableMath(): void {
  Object.assign(Math, trigonometry, derived, { exp, log, pow });
}
