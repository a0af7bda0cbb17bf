import type Phaser from 'phaser';
import type { Loop, Run } from '../../loop';

/** A run's scenes share their pointers, and each reads a pointer's times by its own clock. */
export function stampForEachScene(pointer: Phaser.Input.Pointer, run: Run): Phaser.Input.Pointer {
  for (const name of ['downTime', 'upTime', 'moveTime', 'time']) {
    const stamps = new Map<Loop, number>();
    let last = 0;
    Object.defineProperty(pointer, name, {
      get: () => stamps.get(run.acting) ?? last,
      set(time: number) {
        stamps.clear();
        last = time;
        if (time !== 0) for (const loop of run.loops) stamps.set(loop, loop.inputTime);
      },
    });
  }
  return pointer;
}
