import { gameOptions } from '../../services/settings';
import { downloadText } from '../../services/storage';
import { t } from '../../services/words';
import { writeCode, type Shared } from '../codes';

/** Discord takes 2,000 letters in a message. This leaves room for a few words of the player's. */
export const MOST_IN_A_MESSAGE = 1900;

/** The code, after the game's name, so that a reader knows what it is for. */
export const messageOf = (shared: Shared): string =>
  `${t(gameOptions.TITLE)}: ${writeCode(shared)}`;

export function saveCode(shared: Shared): void {
  const name = `${gameOptions.GAME_ID}.${shared.sitting ? `playtest-${shared.sitting}` : 'run'}.txt`;
  downloadText(name, messageOf(shared));
}
