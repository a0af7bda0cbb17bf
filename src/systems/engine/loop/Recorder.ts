import type { Order, SceneDriver } from './SceneDriver';

/**
 * The calls by which a run is recorded or replayed. engine/replay supplies them, and a run also
 * works without.
 */
export interface Recorder {
  /** Called as the run's own code begins, and again as it ends. */
  swapState(): void;
  /** Called when the run's own code has ended, which is when input may be delivered. */
  idle(): void;
  /**
   * Reads the input devices. It is called as a frame begins, and with `ticking` true before each
   * tick.
   */
  poll(ticking: boolean): void;
  /** Called before and after a draw in which a scene's `render` runs. */
  drawing(isOver: boolean): void;
  beforeTick(driver: SceneDriver): void;
  afterStep(): void;
  /** Takes an order from outside the run, such as a pause, and records it as it would a key. */
  order(driver: SceneDriver, order: Order, value: unknown): void;
  /**
   * Records a text that the run reads from outside, and returns it. In a replay, it returns the
   * recorded text.
   */
  observe(name: string, live: string): string;
  /** A scene's `init`, `preload` or `create` is about to run. */
  setUp(driver: SceneDriver, step: string): void;
  /** True while a replay waits for files that the recorded run had loaded during play. */
  readonly isFetching: boolean;
  /** Whether this scene may join the run. */
  admits(driver: SceneDriver): boolean;
  /** Whether the player has paused the run. One that has paused itself keeps its timers going. */
  readonly isPausedByPlayer: boolean;
  end(): void;
}
