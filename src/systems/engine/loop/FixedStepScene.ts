import Phaser from 'phaser';
import type { Declared } from '../names';
import { stockOf } from '../patches';
import { driverOf } from './driverOf';
import { Loop, type LoopOptions } from './Loop';
import type { KeyedScenes } from './sceneKeys';

/** Phaser's settings for a scene, with those of its loop. */
export interface FixedStepConfig extends Phaser.Types.Scenes.SettingsConfig {
  /** The scene's tick rate and seed. */
  fixedStep?: LoopOptions;
}

/**
 * A scene whose `update`, physics, timers and tweens run at a fixed rate and are drawn smoothly.
 *
 * In its code, `time`, `this.time.now`, `game.loop`, `performance.now()` and the times of keys and
 * pointers all give the scene's clock. That clock stands still while the scene does, and never goes
 * back. `Date` gives the real date, to within half a second.
 *
 * `setTimeout`, `setInterval` and the game's `poststep` event go by ticks, so they slow down in
 * slomo and wait under the pause screen. If the run pauses or stops itself, they go on by real
 * time.
 *
 * The code after an `await` or a `then` goes on within the tick that settles the promise. After one
 * of the browser's own promises, such as that of `fetch`, it goes on outside the run.
 *
 * A listener that `create` adds to `this.events`, `game.events` or the registry does not pile up
 * with each restart. When the same call is made again, its new listener takes the place of its old
 * one.
 */
export class FixedStepScene extends Phaser.Scene {
  /** Phaser's `this.scene`. A key that the game does not have fails to compile. */
  declare scene: KeyedScenes;
  /** The scene's ticks, slomo and random numbers. */
  declare readonly loop: Loop;

  /** Takes a key or Phaser's settings, as any scene does. A scene listed in `createGame` needs neither. */
  constructor(config?: string | FixedStepConfig) {
    super(config);
    addLoop(this, config);
  }

  /**
   * Write this to draw what must be smooth, such as a Graphics that follows a sprite. It runs once a
   * frame, while every object is where it is drawn. `alpha` goes from 0 to 1 between two ticks.
   */
  render?(alpha: number): void;
}

// A scene that is made with `Phaser.Class` calls its base without `new`, which a class refuses.
// @ts-expect-error A class's name is a variable, though TypeScript holds that it is not.
FixedStepScene = new Proxy(FixedStepScene, {
  apply(_, scene: FixedStepScene, [config]: [string | FixedStepConfig | undefined]) {
    Phaser.Scene.call(scene, config);
    addLoop(scene, config);
  },
});

function addLoop(scene: FixedStepScene, config?: string | FixedStepConfig): void {
  const options = typeof config === 'object' ? config.fixedStep : undefined;
  // It cannot be written, so that a scene which takes this name for a thing of its own is told at once.
  Object.defineProperty(scene, 'loop', { value: new Loop(scene, options), enumerable: true });
}

type SceneObject = FixedStepConfig &
  Partial<
    Record<'init' | 'preload' | 'create' | 'update' | 'render', (...args: never[]) => unknown>
  > & {
    extend?: object;
  };

/** Puts a scene that is written as a plain object on the loop: `fixedStep({ preload, create, update })`. */
export function fixedStep<Own extends object>(
  scene: SceneObject & { extend?: Own } & ThisType<FixedStepScene & Own>,
): new () => FixedStepScene & Own {
  const { init, preload, create, update, render, extend } = scene;
  const { data, ...own }: { data?: object } = extend ?? {};
  return class extends FixedStepScene {
    constructor() {
      super(scene);
      Object.assign(this, { init, preload, create, update, render }, own);
      if (data) driverOf(this).onBoot = () => stockOf(this).data!.merge(data);
    }
  } as new () => FixedStepScene & Own;
}

/**
 * The type of your play scene, which is the one listed as `Game`. An entity's `scene` has this
 * type.
 */
export type World =
  Declared<'play', unknown> extends infer Scene extends { loop: unknown }
    ? Scene
    : FixedStepScene & Record<string, unknown>;
