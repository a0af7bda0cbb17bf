import Phaser from 'phaser';
import { driverOf, FixedStepScene, listen, runOf, type FixedStepConfig } from '../../engine/loop';
import { alsoPreload } from '../../engine/patches';
import { levelNames, levelNow } from '../../services/assets';
import { LateCode } from '../../services/late';
import { lateScreen, type Screen } from '../../services/ui';
import { preloadLevel, type Level } from '../levels';
import { clockFor, noteParting } from './clock';
import type { Result } from './CompleteScene';
import { levelOf, recordWin } from './progress';

const later = new LateCode(() => import('./levelScreens'));

/** A scene that plays one level at a time. It loads the level, keeps its clock, and knows how to win and lose. */
export abstract class PlayScene extends FixedStepScene {
  /** The stock screens that come with it, unless the game lists its own under these keys. */
  static readonly screens: Record<'Complete' | 'Levels' | 'Ending', new () => Screen> = {
    Complete: lateScreen(later, 'CompleteScene'),
    Levels: lateScreen(later, 'LevelsScene'),
    Ending: lateScreen(later, 'EndingScene'),
  };

  /** The level that is being played. Set it in `create`, to what `buildLevel` returns. */
  level!: Level;
  /**
   * Whether this attempt is still being played, or has been won or lost. `win` and `lose` change
   * it.
   */
  outcome: 'playing' | 'won' | 'lost' = 'playing';
  /** The map to build: the `level` of the start data, or else the first. */
  protected levelName = '';
  private startMs = 0;
  private endedMs = 0;

  /** Takes a key or Phaser's settings, as any scene does. A scene listed in `createGame` needs neither. */
  constructor(config?: string | FixedStepConfig) {
    super(config);
    const driver = driverOf(this);
    // Not in `init` and `preload`, so that a game's own need no call of `super`.
    driver.beforeInit = () => this.setUpLevel(this.sys.settings.data);
    driver.onBoot = () =>
      alsoPreload(this, () => {
        if (levelNames.includes(this.levelName)) preloadLevel(this, this.levelName);
      });
  }

  /** The time of this try, through all of its rooms. It counts ticks, so slomo and pauses cost nothing. */
  get elapsedMs(): number {
    const { time, loop } = this;
    const ticks = Math.round(((time.now - time.startTime) * loop.rate) / 1000);
    return this.outcome === 'playing' ? this.startMs + (ticks * 1000) / loop.rate : this.endedMs;
  }

  /** The start data that Restart uses, on the pause screen. It begins the level afresh, also from one of its rooms. */
  get startData(): object {
    return this.startMs > 0 ? { level: levelOf(this.levelName) } : this.sys.settings.data;
  }

  /**
   * You may write your own `init`, as in any scene, to reset your fields. Call `super.init({ level
   * })` only to play another level than the start data names.
   */
  init({ level }: { level?: string } = {}): void {
    if (level !== undefined) this.levelName = levelNow(level);
  }

  /**
   * You may write your own `preload`, as in any scene. The level's files are loaded whether or not
   * you call `super.preload()`.
   */
  preload(): void {}

  /** Stops the clock, keeps the time if it is the level's best, and soon shows the result. */
  win(): void {
    if (!this.end('won')) return;
    const [level, ms] = [levelOf(this.levelName), this.elapsedMs];
    const result: Result = { level, ms, isBest: recordWin(level, ms) };
    this.time.delayedCall(700, () => this.showResult(result));
    this.onWin?.();
  }

  /** Ends this try, and soon calls `retry`. */
  lose(): void {
    if (!this.end('lost')) return;
    this.time.delayedCall(250, () => this.retry());
    this.onLose?.();
  }

  /**
   * Returns the values that a replay checks, besides the bodies and the random numbers. Override it
   * to add your score to `super.replayState()`.
   */
  replayState(): (number | boolean)[] {
    return [this.outcome === 'won', this.outcome === 'lost'];
  }

  /** Starts again after a loss. Override it to refill what the player has used up. */
  protected retry(): void {
    this.scene.restart();
  }

  /** Starts a room, or this one again, with no fade. `create` gets the same data. */
  protected goOn<Data extends { level: string }>(data: Data): void {
    this.loop.goTo(this.scene.key, { ...data, startMs: this.elapsedMs });
  }

  /** Opens the screen that follows a win. Override it to show another. */
  protected showResult(result: Result): void {
    this.scene.pause().launch<string>('Complete', result);
  }

  /** Write this to act at the moment of a win, as with a sound. */
  protected onWin?(): void;
  /** Write this to act at the moment of a loss. */
  protected onLose?(): void;

  /**
   * @internal Phaser keeps one scene object across restarts, so each start resets this much. `ownMs`
   * overrules the run's clock. Returns whether play goes on from an earlier room.
   */
  protected setUpLevel(data: { level?: string; startMs?: number }, ownMs?: number): boolean {
    const run = runOf(this);
    const map = (this.levelName = levelNow(data.level ?? levelNames[0])); // a game may have saved the name that it once had
    const clock = clockFor(run, map);
    this.startMs = ownMs ?? (clock === 'afresh' ? 0 : (clock ?? data.startMs ?? 0));
    this.outcome = 'playing';
    listen(this, this.events, Phaser.Scenes.Events.SHUTDOWN, () => {
      const { elapsedMs: ms, outcome, startMs } = this;
      noteParting(run, { ms, map, outcome, wasFirst: startMs === 0 });
    });
    return typeof clock === 'number';
  }

  /** Returns false if this try has ended already. */
  private end(outcome: 'won' | 'lost'): boolean {
    if (this.outcome !== 'playing') return false;
    this.endedMs = this.elapsedMs;
    this.outcome = outcome;
    return true;
  }
}
