import { TICK_RATE } from '../config';
import type { World } from '../entities';
import { levelNames } from '../systems/assets';
import { preloadLevel, type Level } from '../systems/levels';
import { FixedStepScene } from '../systems/loop';
import type { Result } from './CompleteScene';
import { recordWin } from './progress';

/** What GameScene stands on: which level it is, its clock, and winning and losing. */
export abstract class PlayScene extends FixedStepScene {
  level!: Level;
  outcome: World['outcome'] = 'playing';
  protected levelName = '';
  private endedMs = 0;

  constructor() {
    super({ key: 'Game', fixedStep: { rate: TICK_RATE } });
  }

  /** The run's time. It counts ticks, so slomo and pauses cost nothing. */
  get elapsedMs(): number {
    return this.outcome === 'playing' ? this.time.now : this.endedMs;
  }

  /** Phaser keeps one scene object across restarts, so each run's state is reset here. */
  init({ level = levelNames[0] }: { level?: string }): void {
    this.levelName = level;
    this.outcome = 'playing';
  }

  preload(): void {
    preloadLevel(this, this.levelName);
  }

  win(): void {
    if (!this.end('won')) return;
    const ms = this.elapsedMs;
    const result: Result = { level: this.levelName, ms, isBest: recordWin(this.levelName, ms) };
    this.time.delayedCall(700, () => this.scene.pause().launch('Complete', result));
    this.onWin?.();
  }

  lose(): void {
    if (!this.end('lost')) return;
    this.time.delayedCall(250, () => this.scene.restart());
    this.onLose?.();
  }

  /** What a replay checks, besides the bodies and the random generators. */
  replayState(): (number | boolean)[] {
    return [this.outcome === 'won', this.outcome === 'lost'];
  }

  protected onWin?(): void;
  protected onLose?(): void;

  /** Returns false if the run has ended already. */
  private end(outcome: World['outcome']): boolean {
    if (this.outcome !== 'playing') return false;
    this.endedMs = this.time.now;
    this.outcome = outcome;
    return true;
  }
}
