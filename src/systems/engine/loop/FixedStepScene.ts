import Phaser from 'phaser';
import type { Declared } from '../names';
import { driverOf } from './driverOf';
import { Loop, type LoopOptions } from './Loop';
import type { KeyedScenes } from './sceneKeys';

/** Phaser's settings for a scene, with those of its loop. */
export interface FixedStepConfig extends Phaser.Types.Scenes.SettingsConfig {
  /** The scene's tick rate and seed. */
  fixedStep?: LoopOptions;
}

/** A scene whose `update`, physics, timers and tweens run at a fixed rate and are drawn smoothly. */
export class FixedStepScene extends Phaser.Scene {
  /** Phaser's `this.scene`. A key that the game does not have fails to compile. */
  declare scene: KeyedScenes;
  /** The scene's ticks, slomo and random numbers. */
  declare readonly loop: Loop;

  /** Takes a key or Phaser's settings, as any scene does. A scene listed in `createGame` needs neither. */
  constructor(config?: string | FixedStepConfig) {
    super(config);
    const options = typeof config === 'object' ? config.fixedStep : undefined;
    // So that a scene which takes this name for a thing of its own is told at once.
    const value = new Loop(this, options);
    Object.defineProperty(this, 'loop', { value, enumerable: true });
  }

  /**
   * Write this to draw what must be smooth, such as a Graphics that follows a sprite. It runs once a
   * frame, while every object is where it is drawn. `alpha` goes from 0 to 1 between two ticks.
   */
  render?(alpha: number): void;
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
      if (data) driverOf(this).onBoot = () => this.data.merge(data);
    }
  } as new () => FixedStepScene & Own;
}

/** The type of the game's main scene, which is where its entities live. */
export type World =
  Declared<'play', unknown> extends infer Scene extends { loop: unknown }
    ? Scene
    : FixedStepScene & Record<string, unknown>;
