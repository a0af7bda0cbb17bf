import { TICK_RATE } from '../config';
import type { World } from '../entities';
import { levelNames } from '../systems/assets';
import { preloadLevel, type Level } from '../systems/levels';
import { FixedStepScene } from '../systems/loop';
import type { Result } from './CompleteScene';
import { levelOf, recordWin } from './progress';

/** What GameScene stands on: which level it is, its clock, and winning and losing. */
export abstract class PlayScene extends FixedStepScene {
  level!: Level;
  outcome: World['outcome'] = 'playing';
  protected levelName = '';
  private startMs = 0;
  private endedMs = 0;

  constructor() {
    super({ key: 'Game', fixedStep: { rate: TICK_RATE } });
  }

  /** The run's time. It counts ticks, so slomo and pauses cost nothing. */
  get elapsedMs(): number {
    return this.outcome === 'playing' ? this.startMs + this.time.now : this.endedMs;
  }

  /** What starts the level afresh, also from one of its rooms. */
  get startData(): object {
    return this.startMs > 0 ? { level: levelOf(this.levelName) } : this.sys.settings.data;
  }

  /** Phaser keeps one scene object across restarts, so each run's state is reset here. */
  init({ level = levelNames[0], startMs = 0 }: { level?: string; startMs?: number }): void {
    this.startMs = startMs;
    this.levelName = level;
    this.outcome = 'playing';
  }

  preload(): void {
    preloadLevel(this, this.levelName);
  }

  win(): void {
    if (!this.end('won')) return;
    const [level, ms] = [levelOf(this.levelName), this.elapsedMs];
    const result: Result = { level, ms, isBest: recordWin(level, ms) };
    this.time.delayedCall(700, () => this.scene.pause().launch('Complete', result));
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
    this.loop.goTo('Game', { ...data, startMs: this.elapsedMs });
  }

  protected onWin?(): void;
  protected onLose?(): void;

  /** Returns false if the run has ended already. */
  private end(outcome: World['outcome']): boolean {
    if (this.outcome !== 'playing') return false;
    this.endedMs = this.elapsedMs;
    this.outcome = outcome;
    return true;
  }
}
