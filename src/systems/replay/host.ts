import type Phaser from 'phaser';
import type { Replay } from './format';

interface Host {
  levelHashOf(scene: Phaser.Scene): string | undefined;
  outcomeOf(scene: Phaser.Scene): string | undefined;
  /** For its file. */
  nameOf(replay: Replay): string;
  /** Stops whatever would be in the way of a replay. */
  closeScreens(game: Phaser.Game): void;
}

/** What replays ask of the game around them. `createGame` answers; a bare game need not. */
export const host: Host = {
  levelHashOf: () => undefined,
  outcomeOf: () => undefined,
  nameOf: (replay) => replay.scene,
  closeScreens() {},
};
