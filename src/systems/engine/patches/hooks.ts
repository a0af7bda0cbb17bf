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
  /** Takes a promise's reaction. */
  soon(job: () => void): void;
}

export interface Listener {
  emitter: Phaser.Events.EventEmitter;
  event: string | symbol;
  fn: (...args: never[]) => unknown;
  context?: unknown;
}

/** What the patches call. */
export const hooks: {
  ownTime?: OwnTime;
  /** Returns whether the timer was a run's. */
  clearTimer?(id: unknown): boolean;
  /** What a read of `localStorage` should give, and whether a write may be made. Both are JSON. */
  storage?: {
    isWatching(): boolean;
    read(name: string, text: string): string;
    write(name: string, text: string): boolean;
  };
  /** It is about to be added. */
  listening?(listener: Listener): void;
  /** A run's next number, or nothing outside one. */
  random?(stream: Stream): number | undefined;
  /** A loader is about to decide whether to queue this file. */
  queueing: Set<(file: Phaser.Loader.File) => void>;
  textChanged?(text: Phaser.GameObjects.Text): void;
  drawText?(draw: () => void, ...drawing: TextDrawing): void;
  fullscreenRefused?(): void;
} = { queueing: new Set() };
