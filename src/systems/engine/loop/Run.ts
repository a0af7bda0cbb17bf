import type { FixedStepScene } from './FixedStepScene';

/**
 * The game being played: a fixed-step scene that was started from outside one, and the fixed-step
 * scenes that it launches. It ends when that scene stops or restarts. Get it from `this.loop.run`.
 *
 * Each scene of a run keeps its own rate and slomo. The scenes tick in step, the newest first, so
 * what one reads from another is the same at any frame rate. A launch, a pause or a resume between
 * them takes effect at the end of the tick, in the order of the calls. A pop-up that sleeps through
 * a restart starts afresh when it is next woken.
 *
 * The pause screen and the debug panel act on the run of your `Game` scene. They act on another
 * scene's run if it begins while no game is being played and no `Screen` is open. So a fixed-step
 * scene that runs behind a menu, such as an animated backdrop, is left alone.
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
