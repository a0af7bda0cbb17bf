import type { FixedStepScene } from './FixedStepScene';
import type { RunDriver } from './RunDriver';
import type { SceneDriver } from './SceneDriver';

/** The engine's side of a scene's loop, which an editor does not offer to a game. */
export function driverOf(scene: FixedStepScene): SceneDriver {
  if (scene.loop) return scene.loop['driver'];
  throw new Error(
    `The scene "${scene.sys.settings.key}" extends FixedStepScene, so its \`initialize\` must call FixedStepScene in place of Phaser.Scene.`,
  );
}

/** The engine's side of `scene.loop.run`. */
export const runOf = (scene: FixedStepScene): RunDriver => driverOf(scene).run;
