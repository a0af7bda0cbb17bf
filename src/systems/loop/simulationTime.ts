import Phaser from 'phaser';

const { UPDATE, SHUTDOWN } = Phaser.Scenes.Events;

// Matter's solver is tuned for steps no longer than this.
const MATTER_STEP_MS = 1000 / 60;

/** Makes the parts of Phaser that keep their own time use the step's, for one run of a scene. */
export function useSimulationTime(scene: Phaser.Scene): void {
  const { sys, time, tweens, physics } = scene;
  const { events } = sys;

  const onStep = (listener: (now: number, delta: number) => void): void => {
    events.on(UPDATE, listener).once(SHUTDOWN, () => events.off(UPDATE, listener));
  };
  // Phaser does not step a world set to `customUpdate`, and then neither do we.
  const takeOver = (world: { update: (now: number, delta: number) => void }): boolean => {
    const stepped = events.listeners(UPDATE).includes(world.update);
    events.off(UPDATE, world.update, world);
    return stepped;
  };

  // A restart leaves the clock as it was.
  if (time) Object.assign(time, { now: 0, startTime: 0, timeScale: 1, paused: false });

  // Tweens read Date.now().
  if (tweens) {
    let stepMs = 0;
    tweens.getDelta = () => stepMs;
    if (takeOver(tweens)) {
      onStep((_now, delta) => {
        stepMs = delta;
        tweens.update();
      });
    }
  }

  // Arcade has an accumulator of its own. Without it, it ignores its inverted timeScale.
  const arcade = physics?.world;
  if (arcade && takeOver(arcade)) {
    arcade.fixedStep = false;
    onStep((now, delta) => arcade.update(now, delta / arcade.timeScale));
  }

  // Matter reads the wall clock.
  const world = Object.hasOwn(scene, 'matter') && scene.matter.world;
  if (world && takeOver(world)) {
    onStep((_now, delta) => {
      const steps = Math.ceil(delta / MATTER_STEP_MS - 1e-6);
      for (let i = 0; i < steps && world.enabled && world.autoUpdate; i++) {
        world.step(delta / steps);
      }
    });
  }
}
