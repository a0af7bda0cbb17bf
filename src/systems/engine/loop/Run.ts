import type { FixedStepScene } from './FixedStepScene';

/**
 * The game being played: a fixed-step scene that was started from outside one, and the fixed-step
 * scenes that it launches. It ends when that scene stops or restarts. Get it from `this.loop.run`.
 */
export interface Run {
  /** The scene that is being played: the first, or the one behind the last door. */
  readonly scene: FixedStepScene;
  /** Ticks since the run began. Unlike `loop.tick`, it goes on through doors and pop-ups. */
  readonly tick: number;
  /** Simulation time since the run began, through doors and pop-ups. */
  readonly ms: number;
  /** False under the pause screen, and true under a pop-up of the run's own. A HUD can hide by it. */
  readonly running: boolean;
  /** True while one of its scenes waits for files, as behind a door. No ticks run then. */
  readonly loading: boolean;
  /** True once its scene has stopped or restarted. A restart begins a new run. */
  readonly ended: boolean;
}
