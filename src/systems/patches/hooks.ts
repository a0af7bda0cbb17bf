import type Phaser from 'phaser';

export const STREAMS = ['Math.random', 'particles', 'shake'] as const;
export type Stream = (typeof STREAMS)[number];

export type TextDrawing = [
  renderer: Phaser.Game['renderer'],
  text: Phaser.GameObjects.Text,
  camera: Phaser.Cameras.Scene2D.Camera,
  container?: Phaser.GameObjects.Components.TransformMatrix,
];

/** What the patches call. */
export const hooks: {
  /** A run's next number, or nothing outside one. */
  random?(stream: Stream): number | undefined;
  /** A loader is about to decide whether to queue this file. */
  queueing: Set<(file: Phaser.Loader.File) => void>;
  textChanged?(text: Phaser.GameObjects.Text): void;
  drawText?(draw: () => void, ...drawing: TextDrawing): void;
  fullscreenRefused?(): void;
  wallClockRead?(name: string): void;
} = { queueing: new Set() };

/** Puts `around` in a method's place. Its `stock` calls the method as it was, with the same arguments. */
export function wrap<Owner extends object, Args extends unknown[]>(
  owner: Owner,
  name: string,
  around: (self: Owner, stock: () => unknown, ...args: Args) => unknown,
): void {
  const method = Reflect.get(owner, name) as (...args: Args) => unknown;
  function wrapped(this: Owner, ...args: Args): unknown {
    return around(this, () => method.apply(this, args), ...args);
  }
  Reflect.set(owner, name, Object.assign(wrapped, method));
}
