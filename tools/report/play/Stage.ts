import type Phaser from 'phaser';
import { Visit } from '../../../src/systems/app/codes/index.ts';
import { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import { sessionOf, type Replay } from '../../../src/systems/engine/replay/index.ts';
import type { VirtualDisplay } from '../../headless/display.ts';

/** How a playing process shows that it has not hung. */
export interface Pulse {
  beat(): void;
  /** How far Node may fall behind the speed of play. */
  graceMs: number;
}

export interface Watcher {
  /** Called before the first tick and after each, once any room has loaded. Return false to stop there. */
  look(run: RunDriver): boolean;
  /** Called if nothing has thrown, while the run's scenes are still there. */
  finish?(run: RunDriver): Promise<void> | void;
}

/** What the game threw, and the tick of the run then. */
export interface Thrown {
  error: unknown;
  tick: number;
}

/** Node could not keep up with a run, so no player has played it. */
class TooSlow extends Error {}

const BEAT_MS = 200;

/** The game has the page's clocks, and they move only with its ticks. */
const realMs = (): number => process.uptime() * 1000;

/** Plays strangers' runs one after another. None of them leaves anything for the next. */
export class Stage {
  readonly game: Phaser.Game;
  private lastBeatMs = 0;
  /** What an async function of the game's has thrown. */
  private readonly rejections: unknown[] = [];

  constructor(
    private readonly display: VirtualDisplay,
    private readonly pulse: Pulse,
  ) {
    this.game = display.game;
    process.on('unhandledRejection', (error) => this.rejections.push(error));
  }

  /** Call often in long work. */
  async breathe(): Promise<void> {
    if (realMs() < this.lastBeatMs + BEAT_MS) return;
    this.lastBeatMs = realMs();
    this.pulse.beat();
    await new Promise(setImmediate);
  }

  /** Plays a run until it is over, or the watcher has seen enough. Ask `whyUnsafe` first. */
  async play(replay: Replay, watcher: Watcher): Promise<Thrown | undefined> {
    const visit = new Visit(this.game, replay);
    this.rejections.length = 0;
    try {
      visit.play();
      await this.display.settle();
      await this.advance(visit.run!, watcher);
      await watcher.finish?.(visit.run!);
      await new Promise(setImmediate);
      if (this.rejections.length > 0) throw this.rejections[0];
    } catch (error) {
      if (error instanceof TooSlow) throw error;
      return { error, tick: (visit.run && sessionOf(visit.run)?.played?.tick) ?? 0 };
    } finally {
      visit.end();
    }
  }

  private async advance(run: RunDriver, watcher: Watcher): Promise<void> {
    const played = sessionOf(run)!.played!;
    const startMs = realMs();
    while (lookInside(run, watcher) && !played.isOver && !run.ended && run.step(false)) {
      if (run.loading) await this.display.settle();
      // A crash may be in `render`.
      for (const driver of run.drivers) if (driver.scene.render) driver.draw(undefined, 0.5);
      if (realMs() < this.lastBeatMs + BEAT_MS) continue;
      await this.breathe();
      if (realMs() - startMs > run.ms + this.pulse.graceMs)
        throw new TooSlow('It takes longer to work out than to play.');
    }
  }
}

/** A getter for the score may read a store, and only the run's own code gets the replay's data from one. */
function lookInside(run: RunDriver, watcher: Watcher): boolean {
  RunDriver.inside = run;
  try {
    return watcher.look(run);
  } finally {
    RunDriver.inside = undefined;
  }
}
