import type Phaser from 'phaser';
import { FORMAT, MAX_REPLAY_BYTES, type Recording } from '../../engine/replay';
import { t } from '../../services/words';
import {
  findCodes,
  hasGamesRate,
  isOfOlderLevel,
  readCode,
  readRecording,
  whyUnsafe,
} from '../codes';

/** Finds the run in what a player has pasted or opened. If there is none to play, the result says why. */
export function friendsRun(game: Phaser.Game, text: string): Recording | string {
  try {
    const replay = recordingIn(text);
    const refusal = whyUnsafe(game, replay);
    if (refusal) return refusal;
    if (isOfOlderLevel(game, replay)) return t('That run is from an older version of this level.');
    return hasGamesRate(game, replay) ? replay : t('That run is from another version of the game.');
  } catch (error) {
    return (error as Error).message;
  }
}

function recordingIn(text: string): Recording {
  if (text.length > MAX_REPLAY_BYTES) throw new Error(t('That code is too large.'));
  const codes = findCodes(text);
  // A reply may quote a part of a code, above a whole one.
  const code = codes.find(({ fault }) => !fault) ?? codes[0];
  if (code) return readCode(code).attempts.at(-1)!.replay;
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    // It is no replay's file either.
  }
  if (Object(file).format === FORMAT) return readRecording(file);
  throw new Error(t('There is no code in that.'));
}
