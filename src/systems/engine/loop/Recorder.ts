import type { Order, SceneDriver } from './SceneDriver';

/** What src/systems/engine/replay adds to a run. A run works without it. */
export interface Recorder {
  /** Called as the run's own code begins, and again as it ends. */
  swapState(): void;
  /** The run is between two things to do, so input may be delivered. */
  idle(): void;
  /** Takes in the devices, as a frame begins and before each tick. */
  poll(ticking: boolean): void;
  /** Called before and after a draw in which a scene's `render` runs. */
  drawing(isOver: boolean): void;
  beforeTick(driver: SceneDriver): void;
  afterStep(): void;
  /** An order from outside the run is input, like a key. */
  order(driver: SceneDriver, order: Order, value: unknown): void;
  /** Text from outside that the run reads. A replay gives what was recorded. */
  observe(name: string, live: string): string;
  /** A scene's `init`, `preload` or `create` is about to run. */
  setUp(driver: SceneDriver, step: string): void;
  /** A replay is waiting for files that its run had loaded in play. */
  readonly isFetching: boolean;
  /** Whether this scene may join. */
  admits(driver: SceneDriver): boolean;
  /** Whether the player has paused the run. One that has paused itself keeps its timers going. */
  readonly isPausedByPlayer: boolean;
  end(): void;
}
