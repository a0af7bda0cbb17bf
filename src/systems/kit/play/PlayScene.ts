import { levelNames, levelNow } from '../../services/assets';
import { preloadLevel, type Level } from '../levels';
import { FixedStepScene } from '../../engine/loop';
import { CompleteScene, type Result } from './CompleteScene';
import { EndingScene } from './EndingScene';
import { LevelsScene } from './LevelsScene';
import { levelOf, recordWin } from './progress';

/** What GameScene stands on: which level it is, its clock, and winning and losing. */
export abstract class PlayScene extends FixedStepScene {
  /** A game with no PlayScene does not carry these. */
  static readonly screens = { Complete: CompleteScene, Levels: LevelsScene, Ending: EndingScene };

  level!: Level;
  outcome: 'playing' | 'won' | 'lost' = 'playing';
  protected levelName = '';
  private startMs = 0;
  private endedMs = 0;

  /** The run's time. It counts ticks, so slomo and pauses cost nothing. */
  get elapsedMs(): number {
    const { time, loop } = this;
    const ticks = Math.round(((time.now - time.startTime) * loop.rate) / 1000);
    return this.outcome === 'playing' ? this.startMs + (ticks * 1000) / loop.rate : this.endedMs;
  }

  /** What starts the level afresh, also from one of its rooms. */
  get startData(): object {
    return this.startMs > 0 ? { level: levelOf(this.levelName) } : this.sys.settings.data;
  }

  /** Phaser keeps one scene object across restarts, so each run's state is reset here. */
  init({ level = levelNames[0], startMs = 0 }: { level?: string; startMs?: number }): void {
    this.startMs = startMs;
    this.levelName = levelNow(level); // a game may have saved the name that it once had
    this.outcome = 'playing';
  }

  preload(): void {
    preloadLevel(this, this.levelName);
  }

  win(): void {
    if (!this.end('won')) return;
    const [level, ms] = [levelOf(this.levelName), this.elapsedMs];
    const result: Result = { level, ms, isBest: recordWin(level, ms) };
    this.time.delayedCall(700, () => this.showResult(result));
    this.onWin?.();
  }

  lose(): void {
    if (!this.end('lost')) return;
    this.time.delayedCall(250, () => this.retry());
    this.onLose?.();
  }

  /** What a replay checks, besides the bodies and the random generators. */
  replayState(): (number | boolean)[] {
    return [this.outcome === 'won', this.outcome === 'lost'];
  }

  protected retry(): void {
    this.scene.restart();
  }

  /** Starts a room, or this one again, while the clock and the replay go on. */
  protected goOn<Data extends { level: string }>(data: Data): void {
    this.loop.goTo(this.scene.key, { ...data, startMs: this.elapsedMs });
  }

  protected showResult(result: Result): void {
    this.scene.pause().launch<string>('Complete', result);
  }

  protected onWin?(): void;
  protected onLose?(): void;

  /** Returns false if the run has ended already. */
  private end(outcome: 'won' | 'lost'): boolean {
    if (this.outcome !== 'playing') return false;
    this.endedMs = this.elapsedMs;
    this.outcome = outcome;
    return true;
  }
}
