import { gameOptions } from '../../services/settings';
import { reducedMotion, systemReducesMotion } from '../../services/storage';

/** Whether the player has asked for less motion. A game that is not made by `createGame` has no settings. */
export const wantsCalm = (): boolean =>
  gameOptions.GAME_ID ? reducedMotion() : systemReducesMotion();
