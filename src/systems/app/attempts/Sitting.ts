import type Phaser from 'phaser';
import { BEGIN, type RunDriver } from '../../engine/loop';
import { unwatched } from '../../engine/patches';
import { sessionInside, sessionOf, strangersReplay, watchRegistryUse } from '../../engine/replay';
import { playedRun } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { recordingToShare, type Attempt } from './attempt';

/** Every attempt that one player has made in one tab. */
export interface Playtest {
  /** A random name, by which a report knows two codes of the same sitting. */
  sitting: string;
  attempts: Attempt[];
}

const sittings = new WeakMap<Phaser.Game, Sitting>();

/** The runs that the player has played since they opened the game. Without `playtest`, it keeps only the last. */
export class Sitting {
  private readonly earlier: Playtest;
  private last?: { run: RunDriver; crash?: string };

  constructor(game: Phaser.Game) {
    sittings.set(game, this);
    this.earlier = this.keptThroughReload() ?? { sitting: randomName(), attempts: [] };
    watchRegistryUse(game, (name) => sessionInside()?.uses.registry.add(name));
    game.events.on(BEGIN, (run: RunDriver) => {
      if (playedRun(game) !== run || strangersReplay()) return;
      if (gameOptions.playtest) this.earlier.attempts = this.playtest().attempts;
      this.last = { run };
    });
    // After a crash, a player can only reload.
    if (gameOptions.playtest) window.addEventListener('pagehide', () => this.keepThroughReload());
  }

  static of(game: Phaser.Game): Sitting {
    return sittings.get(game)!;
  }

  /** The run that is being played, or was last. */
  lastAttempt(): Attempt | undefined {
    const session = this.last && sessionOf(this.last.run);
    return session && { replay: recordingToShare(session), crash: this.last!.crash };
  }

  playtest(): Playtest {
    const { sitting, attempts } = this.earlier;
    const last = this.lastAttempt();
    // A replay that was only watched is a run that is here already.
    const watched = this.last && sessionOf(this.last.run)?.played?.replay;
    const isRepeat = !!watched && !last!.crash && last!.replay.ticks <= watched.ticks;
    return { sitting, attempts: last && !isRepeat ? [...attempts, last] : attempts };
  }

  noteCrash(error: unknown): void {
    if (this.last) this.last.crash = String(error);
  }

  private get key(): string {
    return `${gameOptions.GAME_ID}:playtest`;
  }

  private keptThroughReload(): Playtest | undefined {
    try {
      const kept = gameOptions.playtest && unwatched(() => sessionStorage.getItem(this.key));
      return kept ? JSON.parse(kept) : undefined;
    } catch {
      return undefined; // storage is blocked
    }
  }

  private keepThroughReload(): void {
    try {
      sessionStorage.setItem(this.key, JSON.stringify(this.playtest()));
    } catch (error) {
      console.warn('The playtest cannot be kept through a reload.', error);
    }
  }
}

const randomName = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
