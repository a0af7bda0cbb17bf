import Phaser from 'phaser';
import { matterWorld } from './matter';
import { stockOf } from './scenePlugins';

type Update = (time: number, delta: number) => void;

const { UPDATE } = Phaser.Scenes.Events;

// Matter's solver is tuned for steps no longer than this, which is also its runner's default.
const MATTER_STEP_MS = 1000 / 60;

/** Makes the parts of Phaser that keep their own time use the step's, for one run of a scene. */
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

  // A restart leaves the clock as it was.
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

  // Arcade has an accumulator of its own. Without it, it ignores its inverted timeScale.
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
      // Whoever writes 16.666 means a sixtieth of a second.
      const steps = Math.ceil(delta / longestMs - (heedsRunner ? 0.01 : 1e-6)) || 1;
      for (let i = 0; i < steps && world.enabled && world.autoUpdate; i++) {
        world.step(delta / steps);
      }
    });
  }

  // The scene manager steps a transition once a frame. While the scene runs, ticks do instead.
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

/** Forgets a transition that is under way. Stopping its scenes does not, and they could never begin another. */
export function dropTransition({ sys }: Phaser.Scene): void {
  const target = transitionTarget(sys.scenePlugin);
  if (!target) return;
  Object.assign(target.sys.settings, { isTransition: false, transitionFrom: null });
  Object.assign(sys.scenePlugin, { _target: null, _duration: 0, _onUpdate: null });
}
