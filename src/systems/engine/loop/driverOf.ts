import type { FixedStepScene } from './FixedStepScene';
import type { RunDriver } from './RunDriver';
import type { SceneDriver } from './SceneDriver';

/** The engine's side of a scene's loop, which an editor does not offer to a game. */
export const driverOf = (scene: FixedStepScene): SceneDriver => scene.loop['driver'];

/** The engine's side of `scene.loop.run`. */
export const runOf = (scene: FixedStepScene): RunDriver => driverOf(scene).run;
