// For the dev server and the checker. A release does without it.
import { sessionInside } from '../replay';

const CLOCKS: [owner: () => object, method: string, name: string][] = [
  [() => Date, 'now', 'Date.now()'],
  [() => performance, 'now', 'performance.now()'],
  [() => globalThis, 'setTimeout', 'setTimeout'],
  [() => globalThis, 'setInterval', 'setInterval'],
];

let watching = false;

/** Has a run name the file of the game's that reads the wall clock in play. */
export function watchWallClock(): void {
  if (watching) return;
  watching = true;
  for (const [ownerOf, method, name] of CLOCKS) {
    const owner = ownerOf();
    const original: (...args: unknown[]) => unknown = Reflect.get(owner, method);
    const watched = (...args: unknown[]): unknown => {
      const session = sessionInside();
      // Phaser reads the clock too, where the loop has seen to it that it does not matter.
      const frames = session && new Error().stack?.split('\n').filter((line) => /:\d+/.test(line));
      const file = frames?.[1]?.match(/(?<!node_modules.*)\b(src\/(?!systems\/)[^:?]+)/)?.[1];
      if (file)
        session!.warn(`${file} uses ${name}, the wall clock, which a replay cannot repeat.`);
      return original.apply(owner, args);
    };
    Reflect.set(owner, method, Object.assign(watched, original));
  }
}
