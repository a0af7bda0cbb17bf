import Phaser from 'phaser';
import { matterWorld } from './matter';
import { stockOf } from './scenePlugins';

type Update = (time: number, delta: number) => void;

const { UPDATE } = Phaser.Scenes.Events;

// Matter's solver is tuned for steps no longer than this, which is also its runner's default.
const MATTER_STEP_MS = 1000 / 60;

/**
 * Makes a scene's clock, tweens, physics and transitions go by its ticks. Call it at each start of
 * the scene.
 */
export function useSimulationTime(scene: Phaser.Scene, now: number, heedsRunner: boolean): void {
  const { sys } = scene;
  const { time, tweens, arcadePhysics } = stockOf(scene);

  // Phaser finds this listener by its owner's `update`, to remove it at shutdown or on request.
  const replaceUpdate = (owner: { update: Update }, update: Update): void => {
    const listening = sys.events.listeners(UPDATE).includes(owner.update);
    sys.events.off(UPDATE, owner.update, owner);
    owner.update = update;
    if (listening) sys.events.on(UPDATE, update, owner);
  };

  // Phaser does not reset a scene's clock when the scene restarts.
  if (time) Object.assign(time, { now, startTime: now, timeScale: 1, paused: false });

  // Tweens read Date.now().
  if (tweens) {
    let stepMs = 0;
    tweens.getDelta = () => stepMs;
    replaceUpdate(tweens, (_now, delta) => {
      stepMs = delta;
      if (!tweens.paused) tweens.step();
    });
  }

  // Arcade's own fixed step is turned off. It then ignores its `timeScale`, where 2 means half
  // speed, so that is applied here.
  const arcade = arcadePhysics?.world;
  if (arcade) {
    const update = arcade.update.bind(arcade);
    arcade.fixedStep = false;
    replaceUpdate(arcade, (now, delta) => update(now, delta / arcade.timeScale));
  }

  // Matter reads the wall clock.
  const world = matterWorld(scene);
  if (world) {
    replaceUpdate(world, (_now, delta) => {
      const longestMs = heedsRunner ? world.runner.delta! : MATTER_STEP_MS;
      // The allowance is for a `delta` of 16.666, which is meant as a sixtieth of a second.
      const steps = Math.ceil(delta / longestMs - (heedsRunner ? 0.01 : 1e-6)) || 1;
      for (let i = 0; i < steps && world.enabled && world.autoUpdate; i++) {
        world.step(delta / steps);
      }
    });
  }

  // Phaser steps a transition once a frame. While the scene is running, its ticks step the
  // transition instead.
  Reflect.set(sys.scenePlugin, 'step', (now: number, delta: number) => {
    if (!sys.isActive() && !transitionTarget(sys.scenePlugin)?.sys.isPaused())
      stepTransition(scene, now, delta);
  });
}

/** Where `scene.transition` is going, if anywhere. */
export function transitionTarget(plugin: Phaser.Scenes.ScenePlugin): Phaser.Scene | null {
  return Reflect.get(plugin, '_target');
}

export const stepOfTransition: Update = Reflect.get(Phaser.Scenes.ScenePlugin.prototype, 'step');

export function stepTransition({ sys }: Phaser.Scene, time: number, delta: number): void {
  if (transitionTarget(sys.scenePlugin)) stepOfTransition.call(sys.scenePlugin, time, delta);
}

/**
 * Cancels a transition that is under way. Stopping its scenes does not do that, and they could then
 * never begin another.
 */
export function dropTransition({ sys }: Phaser.Scene): void {
  const target = transitionTarget(sys.scenePlugin);
  if (!target) return;
  Object.assign(target.sys.settings, { isTransition: false, transitionFrom: null });
  Object.assign(sys.scenePlugin, { _target: null, _duration: 0, _onUpdate: null });
}
