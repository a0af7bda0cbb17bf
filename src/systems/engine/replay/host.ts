import type Phaser from 'phaser';
import type { RunDriver } from '../loop';
import type { Replay } from './format';

/** What replays ask of the game around them. */
export interface Host {
  levelNameOf(scene: Phaser.Scene): string | undefined;
  levelHashOf(scene: Phaser.Scene): string | undefined;
  outcomeOf(scene: Phaser.Scene): string | undefined;
  /** A replay's start data, with its level under the name that it has now. */
  dataOf(replay: Replay): unknown;
  /** Stops whatever would be in the way of a replay. */
  closeScreens(game: Phaser.Game): void;
  /** Whether a screen that the run has not asked for lies over it, as the pause screen does. */
  isUnderScreen(run: RunDriver): boolean;
}

const BARE_GAME: Host = {
  levelNameOf: () => undefined,
  levelHashOf: () => undefined,
  outcomeOf: () => undefined,
  dataOf: (replay) => replay.data,
  closeScreens() {},
  isUnderScreen: () => false,
};

const hosts = new WeakMap<Phaser.Game, Host>();

/** `createGame` calls this. A bare Phaser game need not. */
export function setHost(game: Phaser.Game, host: Host): void {
  hosts.set(game, host);
}

export const hostOf = (game: Phaser.Game): Host => hosts.get(game) ?? BARE_GAME;
