import type Phaser from 'phaser';
import {
  isLeaving,
  type RunDriver,
  type SceneDriver,
} from '../../../src/systems/engine/loop/index.ts';
import { PlayScene } from '../../../src/systems/kit/play/index.ts';
import { gameOptions, meritOf, scoreOf } from '../../../src/systems/services/settings/index.ts';
import type { Stint } from '../findings.ts';
import { levelIn } from './levels.ts';

type Standing = 'playing' | 'won' | 'lost';

/** Works out a run's attempts, times and scores. A time begins at 0, whatever clock the run has brought. */
export class Stints {
  readonly all: Stint[] = [];
  /** What the last tick did. */
  hasBegunRoom = false;
  hasDied = false;
  playedMs = 0;
  standing: Standing = 'playing';

  private before?: { main: SceneDriver; tick: number; clockMs?: number };
  /** Play has begun again after a win or a loss, and it counts once it has had a tick. */
  private isRestarted = false;

  get now(): Stint {
    return this.all.at(-1)!;
  }

  look({ main, scene }: RunDriver, tick: number): void {
    const { before, standing: was } = this;
    const hasTicked = before !== undefined && (before.main !== main || before.tick !== main.tick);
    const isNewRoom = hasTicked && (before.main !== main || main.tick < before.tick);
    const clockMs = scene instanceof PlayScene ? scene.elapsedMs : undefined;
    this.before = { main, tick: main.tick, clockMs };
    this.hasBegunRoom = !before || isNewRoom;
    this.playedMs = hasTicked && was === 'playing' ? 1000 / before.main.rate : 0;

    if (!before) this.begin(scene);
    if (this.playedMs > 0) {
      if (this.isRestarted) this.tryAgain(scene);
      // The level's own clock is what the player saw. It may stop at the beginning of a tick or at its end.
      const [from, to] = [before?.clockMs, clockMs];
      this.now.ms +=
        from !== undefined && to !== undefined && to >= from ? to - from : this.playedMs;
      this.now.tick = tick;
    }
    // A PlayScene's clock goes on through its rooms, whatever they are called.
    const staysInLevel = scene instanceof PlayScene && was !== 'won';
    if (isNewRoom && !staysInLevel && levelIn(scene) !== this.now.level) {
      if (was === 'playing') this.now.outcome = 'ended';
      this.begin(scene);
    } else if (was !== 'playing' && standingOf(scene) === 'playing') {
      this.isRestarted = true;
    }

    this.standing = standingOf(scene);
    this.hasDied = this.standing === 'lost' && was === 'playing';
    if (this.isRestarted) return;
    if (this.standing !== 'playing') this.now.outcome = this.standing;
    // A bonus may follow the end, but a scene may also clear its score as it goes.
    const score = was === 'playing' || !isLeaving(scene) ? scoreOf(scene) : undefined;
    if (score !== undefined) Object.assign(this.now, { score, merit: meritOf(score) });
  }

  private begin(scene: Phaser.Scene): void {
    this.isRestarted = false;
    this.all.push({ level: levelIn(scene), outcome: 'left', attempts: 1, ms: 0, tick: 0 });
  }

  private tryAgain(scene: Phaser.Scene): void {
    if (this.now.outcome === 'won') return this.begin(scene);
    this.isRestarted = false;
    this.now.attempts++;
    this.now.outcome = 'left';
  }
}

function standingOf(scene: Phaser.Scene): Standing {
  const outcome = gameOptions.outcomeOf(scene);
  return outcome === 'won' || outcome === 'lost' ? outcome : 'playing';
}
