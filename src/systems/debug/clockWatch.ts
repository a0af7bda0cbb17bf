// For the dev server and the checker. A release does without it.
import type Phaser from 'phaser';
import { watchCalls } from '../patches/clocks';
import { hooks } from '../patches/hooks';
import { sessionInside } from '../replay';

/** Has a run name the file of the game's that reads the wall clock in play. */
export function watchWallClock(game: Phaser.Game): void {
  if (hooks.wallClockRead) return;
  hooks.wallClockRead = nameCaller;
  for (const name of ['getTime', 'getFrame']) watchCalls(game, name, `game.${name}()`);
  for (const name of ['time', 'now', 'delta', 'frame']) {
    let value: unknown = Reflect.get(game.loop, name);
    const get = (): unknown => {
      nameCaller(`game.loop.${name}`);
      return value;
    };
    Object.defineProperty(game.loop, name, { get, set: (next) => (value = next) });
  }
}

/** Phaser reads the clock too, where the loop has seen to it that it does not matter. */
function nameCaller(name: string): void {
  const session = sessionInside();
  const frames = session && new Error().stack?.split('\n');
  const caller = frames?.find((line) => /:\d+/.test(line) && !/\/patches\/|clockWatch/.test(line));
  const file = caller?.match(/(?<!node_modules.*)\b(src\/(?!systems\/)[^:?]+)/)?.[1];
  if (!file) return;
  session!.warn(`${file} uses ${name}, which goes by the wall clock. A replay cannot repeat it.`);
}
