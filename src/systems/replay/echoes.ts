// Plain scenes may answer a replay, as a HUD or a result screen does. What they do then is not saved.
import Phaser from 'phaser';
import { FixedStepScene, Run } from '../loop';
import { aroundSetUp, queuedOperations } from '../loop/internals';
import type { Session } from './Session';

/** Plain scenes that a replay has asked for with its last tick, and that have yet to be created. */
const awaited = new WeakSet<Phaser.Scene>();
let echoing = false;

export function watchEchoes(manager: Phaser.Scenes.SceneManager): void {
  aroundSetUp(manager, (scene, setUp) => {
    const before = echoing;
    echoing ||= awaited.has(scene);
    try {
      setUp();
    } finally {
      echoing = before;
      if (scene.sys.settings.status !== Phaser.Scenes.LOADING) awaited.delete(scene);
    }
  });
}

/** Call as a playback comes to its end. */
export function awaitEchoes({ scene: manager }: Phaser.Game): void {
  for (const { op, keyA } of queuedOperations(manager)) {
    const scene = manager.getScene(keyA);
    if (op === 'start' && scene && !(scene instanceof FixedStepScene)) awaited.add(scene);
  }
}

/** Whether a replay is on screen and not paused, or a scene that it has opened is being made. */
export function isReplayRunning(): boolean {
  const isPlaying = ({ running, recorder }: Run): boolean =>
    running && !!(recorder as Session)?.playback;
  return echoing || [...Run.all].some(isPlaying);
}
