import Phaser from 'phaser';
import { hooks, wrap } from './hooks';

/** No replay can repeat what these give, so the dev server and the checker name their callers. */
export function patchClocks(): void {
  watchCalls(Date, 'now', 'Date.now()');
  watchCalls(performance, 'now', 'performance.now()');
  for (const name of ['setTimeout', 'setInterval']) watchCalls(globalThis, name, name);
  watchCalls(Phaser.Loader.LoaderPlugin.prototype, 'start', 'load.start()');
}

export function watchCalls(owner: object, method: string, name: string): void {
  wrap(owner, method, (_, stock) => {
    hooks.wallClockRead?.(name);
    return stock();
  });
}
