import type Phaser from 'phaser';
import type { RunDriver, SceneDriver } from '../../loop';
import { replaceTimes } from '../../patches';

/** A run's scenes share their pointers, and each reads a pointer's times by its own clock. */
export function stampForEachScene(
  pointer: Phaser.Input.Pointer,
  run: RunDriver,
): Phaser.Input.Pointer {
  replaceTimes(pointer, () => {
    const stamps = new Map<SceneDriver, number>();
    let last = 0;
    return {
      get: () => stamps.get(run.acting) ?? last,
      set(time) {
        stamps.clear();
        last = time;
        if (time !== 0) for (const driver of run.drivers) stamps.set(driver, driver.inputTime);
      },
    };
  });
  return pointer;
}
