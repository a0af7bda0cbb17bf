import type Phaser from 'phaser';
import type { Replay } from './format';

interface Host {
  levelHashOf(scene: Phaser.Scene): string | undefined;
  outcomeOf(scene: Phaser.Scene): string | undefined;
  /** For its file. */
  nameOf(replay: Replay): string;
  /** Its scene's start data, with the name that its level has now. */
  dataOf(replay: Replay): unknown;
  /** The id that the game had before its present one. */
  formerId?: string;
  /** Stops whatever would be in the way of a replay. */
  closeScreens(game: Phaser.Game): void;
}

/** What replays ask of the game around them. `createGame` answers; a bare game need not. */
export const host: Host = {
  levelHashOf: () => undefined,
  outcomeOf: () => undefined,
  nameOf: (replay) => replay.scene,
  dataOf: (replay) => replay.data,
  closeScreens() {},
};
