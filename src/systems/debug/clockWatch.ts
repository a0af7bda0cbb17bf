// For the dev server and the checker. A release does without it.
import Phaser from 'phaser';
import { sessionInside } from '../replay';

let watching = false;

/** Has a run name the file of the game's that reads the wall clock in play. */
export function watchWallClock(game: Phaser.Game): void {
  if (watching) return;
  watching = true;
  watchMethod(Date, 'now', 'Date.now()');
  watchMethod(performance, 'now', 'performance.now()');
  for (const name of ['setTimeout', 'setInterval']) watchMethod(globalThis, name, name);
  for (const name of ['getTime', 'getFrame']) watchMethod(game, name, `game.${name}()`);
  watchMethod(Phaser.Loader.LoaderPlugin.prototype, 'start', 'load.start()');
  for (const name of ['time', 'now', 'delta', 'frame']) {
    let value: unknown = Reflect.get(game.loop, name);
    const get = watched(() => value, `game.loop.${name}`);
    Object.defineProperty(game.loop, name, { get, set: (next) => (value = next) });
  }
}

function watchMethod(owner: object, method: string, name: string): void {
  const original = Reflect.get(owner, method);
  Reflect.set(owner, method, Object.assign(watched(original, name), original));
}

function watched(read: (...args: unknown[]) => unknown, name: string): () => unknown {
  return function (this: unknown, ...args: unknown[]) {
    const session = sessionInside();
    // Phaser reads the clock too, where the loop has seen to it that it does not matter.
    const frames = session && new Error().stack?.split('\n').filter((line) => /:\d+/.test(line));
    const file = frames?.[1]?.match(/(?<!node_modules.*)\b(src\/(?!systems\/)[^:?]+)/)?.[1];
    if (file)
      session!.warn(
        `${file} uses ${name}, which goes by the wall clock. A replay cannot repeat it.`,
      );
    return read.apply(this, args);
  };
}
