import Phaser from 'phaser';
import {
  BEGIN,
  FixedStepScene,
  listen,
  outsideRun,
  runOf,
  type RunDriver,
} from '../../engine/loop';
import { hostOf, isSameLevel, sessionOf } from '../../engine/replay';
import { timesMenuOpened } from '../../services/scenes';
import { gameOptions, scoreOf } from '../../services/settings';
import { Show } from '../effects';
import { isUnlocked, levelOf } from '../play';
import { storeOfBests } from './bests';
import { Figure } from './Figure';
import { Tracker, type Player } from './Tracker';
import type { Trail } from './trail';

/** How ghosts look. */
export interface GhostOptions {
  /** How solid a ghost is, from 0 to 1. The default is 0.35. */
  alpha?: number;
}

type Racing = FixedStepScene & { player?: Player; elapsedMs?: number };

/**
 * Lets the player race their own best run of each level, or a friend's. Give `ghosts: new Ghosts()` to
 * `createGame`. It follows the field `player` of the scene that plays levels. A ghost has no body, and is no part of a replay.
 */
export class Ghosts {
  /** @internal The try that is being played, or was last. There is none for one that began in mid-level. */
  tracker?: Tracker;

  private readonly bests = storeOfBests();
  private readonly alpha: number;
  private friend?: { level: string; trail: Trail; menuOpenings: number };
  /** Whom this try is raced against. */
  private rival?: Trail;

  /** Make one, in src/main.ts. */
  constructor({ alpha = 0.35 }: GhostOptions = {}) {
    this.alpha = alpha;
  }

  /** @internal `createGame` calls this. */
  follow(game: Phaser.Game): void {
    const followed = new WeakSet<Phaser.Scene>();
    game.events.on(BEGIN, ({ scene }: RunDriver) => {
      if (scene.sys.settings.key !== gameOptions.roles.play || followed.has(scene)) return;
      followed.add(scene);
      outsideRun(() => scene.sys.events.on(Phaser.Scenes.Events.CREATE, () => this.enter(scene)));
    });
  }

  /** @internal A friend's try takes the place of the player's own best, until the main menu opens. */
  race(game: Phaser.Game, { level, trail }: Tracker): void {
    this.friend = { level, trail, menuOpenings: timesMenuOpened(game) };
  }

  /**
   * @internal The start data for racing a run that begins in this map. There is none if its level is
   * locked, since winning the race would unlock it.
   */
  startOfRace(game: Phaser.Game, map?: string): object | undefined {
    // A journey always begins in its first room.
    if (!map || Reflect.get(game.scene.getScene(gameOptions.roles.play), 'journey')) return {};
    const level = levelOf(map);
    return isUnlocked(level) ? { [gameOptions.levelField]: level } : undefined;
  }

  /** Called as each room has been made. */
  private enter(scene: Racing): void {
    const host = hostOf(scene.game);
    const room = host.levelHashOf(scene) ?? '';
    if (clockOf(scene) === 0) {
      const level = levelOf(host.levelNameOf(scene) ?? scene.sys.settings.key);
      this.tracker = new Tracker(level, room);
      this.rival = outsideRun(() => this.rivalAt(scene.game, level, room));
    } else if (Math.abs(clockOf(scene) - (this.tracker?.trail.ms ?? 0)) > 1000) {
      this.tracker = this.rival = undefined; // it goes on from a save
    }
    const { tracker, rival } = this;
    if (!tracker) return;

    const note = (): void => {
      if (tracker.isWon || !scene.player) return;
      tracker.note(clockOf(scene), room, scene.player);
      tracker.isWon = host.outcomeOf(scene) === 'won';
      const isPlayed = !sessionOf(runOf(scene))?.playback;
      if (!tracker.isWon || !isPlayed) return;
      // A score may be read from the save, which must not go into the replay.
      const score = gameOptions.bestScore && outsideRun(() => scoreOf(scene));
      this.bests.of(tracker.level).offer({ ...tracker.trail, score });
    };
    note();
    outsideRun(() => listen(scene, scene.sys.events, Phaser.Scenes.Events.POST_UPDATE, note));
    if (rival) this.show(scene, new Figure(rival, this.alpha), room);
  }

  private rivalAt(game: Phaser.Game, level: string, version: string): Trail | undefined {
    const { friend } = this;
    if (friend?.level === level && friend.menuOpenings === timesMenuOpened(game))
      return friend.trail;
    const best = this.bests.of(level).versions.current().data;
    return best.ms > 0 && isSameLevel(best.levelHash, version) ? best : undefined;
  }

  private show(scene: Racing, figure: Figure, room: string): void {
    // The level's clock stops at a win or a loss, and the ghost runs on.
    const startMs = clockOf(scene);
    const draw = (_progress: number, show: Show): void => {
      const ms = Math.max(startMs + scene.loop.ms - show.lagMs, 0);
      if (scene.player) figure.draw(show, scene.player, room, ms);
    };
    Show.play(scene, { ms: 0, stays: true, draw, end: () => figure.end() });
  }
}

const clockOf = (scene: Racing): number => scene.elapsedMs ?? scene.loop.run.ms;
