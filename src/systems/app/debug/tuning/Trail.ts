import type Phaser from 'phaser';
import type { RunDriver } from '../../../engine/loop';
import { followTarget } from '../../../engine/patches';
import { hostOf, sessionOf, TICKED } from '../../../engine/replay';
import { playedRun } from '../../../services/scenes';

/** The longest stretch that can be played again. */
export const MAX_SECONDS = 10;
/** Someone who misses a jump may lose, and start again, before their hand gets to the pause key. */
const REACTION_MS = 1500;

/** How the run stood at the end of a tick. */
export interface Step {
  tick: number;
  ms: number;
  outcome?: string;
  /** The scene and the level, in whose world `place` is. */
  room: string;
  /** It is missing if no player was found. */
  place?: { x: number; y: number };
}

/** The last steps of one try, which ends when the player has lost and starts again. */
export interface Try {
  run: RunDriver;
  steps: Step[];
}

/** Notes where the player has been, tick by tick. */
export class Trail {
  current?: Try;
  private lost?: Try;

  constructor(game: Phaser.Game) {
    game.events.on(TICKED, (run: RunDriver) => run === playedRun(game) && this.add(run));
  }

  /** The try that someone who has paused this run is thinking of: this one, or the one just lost. */
  latestOf(run: RunDriver): Try | undefined {
    const { current, lost } = this;
    if (current?.run !== run) return;
    return lost && run.ms - current.steps[0].ms < REACTION_MS ? lost : current;
  }

  private add(run: RunDriver): void {
    const step = stepOf(run);
    const before = this.current;
    const wasLost = before?.steps.at(-1)!.outcome === 'lost';
    if (before?.run !== run || (wasLost && step.outcome !== 'lost')) {
      const isRetry = before?.run === run || !sessionOf(run)!.played; // and not a rewind
      this.lost = wasLost && isRetry ? before : undefined;
      this.current = { run, steps: [] };
    }
    const { steps } = this.current!;
    steps.push(step);
    while (step.ms - steps[0].ms > MAX_SECONDS * 1000) steps.shift();
  }
}

export const roomOf = ({ scene }: RunDriver): string =>
  `${scene.sys.settings.key} ${hostOf(scene.sys.game).levelNameOf(scene)}`;

function stepOf(run: RunDriver): Step {
  const { scene, tick, ms } = run;
  const camera = scene.sys.cameras.main;
  const player = [Reflect.get(scene, 'player'), camera && followTarget(camera)].find(
    (it) => Number.isFinite(it?.x) && Number.isFinite(it?.y),
  );
  const outcome = hostOf(scene.sys.game).outcomeOf(scene);
  return { tick, ms, outcome, room: roomOf(run), place: player && { x: player.x, y: player.y } };
}
