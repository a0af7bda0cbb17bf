import type Phaser from 'phaser';
import { playedRun } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { t } from '../../services/words';
import { Sitting, textsIn } from '../attempts';
import { fetchSharing } from '../sharing';
import { downloadReplay } from './downloadReplay';

const NOTE = 'fault-texts';

/** Has a button of the crash's dialog save the run, or with `playtest` all of the sitting. Any text in that is shown beside it. */
export function offerReplay(game: Phaser.Game, error: unknown, button: HTMLButtonElement): void {
  const sitting = Sitting.of(game);
  sitting.noteCrash(error);
  const playtest = gameOptions.playtest ? sitting.playtest() : undefined;
  const last = playedRun(game) && sitting.lastAttempt();
  const attempts = playtest?.attempts ?? (last ? [last] : []);

  button.hidden = attempts.length === 0;
  if (playtest) button.textContent = t('Send my playtest');
  button.onclick = async () =>
    playtest ? (await fetchSharing()).saveCode(playtest) : downloadReplay(last!.replay);

  document.getElementById(NOTE)?.remove();
  // The dialog shows the error already.
  const texts = new Set(attempts.flatMap(({ replay }) => textsIn(game, { replay })));
  if (texts.size === 0) return;
  const textContent = [t('Whoever gets it can read this text:'), ...texts].join('\n');
  const note = Object.assign(document.createElement('p'), { id: NOTE, textContent, dir: 'auto' });
  Object.assign(note.style, { whiteSpace: 'pre-wrap', maxHeight: '8em', overflow: 'auto' });
  button.before(note);
}
