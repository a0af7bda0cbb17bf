// Imported for its effect, before anything of the game's, so that its constants are portable too.
import { installPortableMath } from '.';

const native = Object.getOwnPropertyDescriptors(Math);
installPortableMath();

/** For a game that does not want it after all. Math.random stays as replays have made it. */
export function restoreNativeMath(): void {
  Object.defineProperties(Math, { ...native, random: { value: Math.random } });
}
