import type Phaser from 'phaser';

export const STREAMS = ['Math.random', 'particles', 'shake'] as const;
export type Stream = (typeof STREAMS)[number];

export type TextDrawing = [
  renderer: Phaser.Game['renderer'],
  text: Phaser.GameObjects.Text,
  cameraOrContext: object,
  container?: Phaser.GameObjects.Components.TransformMatrix,
];

/** What stands in for the page's clocks and timers while a run's own code is running. */
export interface OwnTime {
  now(): number;
  date(real: number): number;
  /** What to give in place of an answer that depends on the player's time zone. */
  local(question: string, live: string): string;
  setTimer(call: () => void, ms: number, repeats: boolean): number;
  /** Queues the code that follows a settled promise, to run later in the same tick. */
  soon(job: () => void): void;
}

export interface Listener {
  emitter: Phaser.Events.EventEmitter;
  event: string | symbol;
  fn: (...args: never[]) => unknown;
  context?: unknown;
}

/**
 * The callbacks by which the patches reach the code above them. While one is unset, Phaser and the
 * page act as usual.
 */
export const hooks: {
  ownTime?: OwnTime;
  /** Cancels a timer if it belongs to a run, and returns whether it did. */
  clearTimer?(id: unknown): boolean;
  /**
   * `read` returns what a read of `localStorage` should give, and `write` returns whether a write
   * may be made. Each `text` is JSON.
   */
  storage?: {
    isWatching(): boolean;
    read(name: string, text: string): string;
    write(name: string, text: string): boolean;
  };
  /** Called just before a listener is added to any emitter. */
  listening?(listener: Listener): void;
  /** Returns the run's next random number, or undefined outside a run. */
  random?(stream: Stream): number | undefined;
  /** Each of these is called just before a loader decides whether to queue a file. */
  queueing: Set<(file: Phaser.Loader.File) => void>;
  textChanged?(text: Phaser.GameObjects.Text): void;
  drawText?(draw: () => void, ...drawing: TextDrawing): void;
  fullscreenRefused?(): void;
} = { queueing: new Set() };
