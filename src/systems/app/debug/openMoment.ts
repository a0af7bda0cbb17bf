// A report links each of its marks to /?run=ID&tick=N on the dev server.
import type Phaser from 'phaser';
import { decodeReplay } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import { Visit, whyUnsafe } from '../codes';
import { goTo } from './rewind';
import { say } from './say';

/** Where tools/report keeps the runs, which the dev server serves as it does any file of the project. */
const FOLDER = 'release/report/runs';
/** It has no dot or slash, so a link cannot name a file elsewhere. */
const RUN_ID = /^[\da-f]{12}$/;

/** Plays a run of the last report up to a tick. It is a stranger's, so this page stores nothing from then on. */
export async function openMoment(game: Phaser.Game, id: string, tick: number): Promise<void> {
  try {
    const response = RUN_ID.test(id) && (await fetch(`${FOLDER}/${id}.replay.json`));
    if (!response || !response.ok)
      throw new Error('The last report does not have it. Run "npm run report" again.');
    const { GAME_ID, FORMER_GAME_ID } = gameOptions;
    const replay = decodeReplay('It', await response.text(), GAME_ID, FORMER_GAME_ID);
    const refusal = whyUnsafe(game, replay);
    if (refusal) throw new Error(refusal);
    const visit = new Visit(game, replay);
    await goTo(game, visit.replay, Math.min(Math.max(Math.floor(tick) || 0, 0), replay.ticks));
  } catch (error) {
    say(`That run cannot be opened. ${(error as Error).message}`);
  }
}
