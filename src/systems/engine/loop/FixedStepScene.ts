import Phaser from 'phaser';
import type { Declared } from '../names';
import { wrap } from '../patches';
import { Loop, type LoopOptions } from './Loop';
import type { KeyedScenes } from './sceneKeys';

export interface FixedStepConfig extends Phaser.Types.Scenes.SettingsConfig {
  fixedStep?: LoopOptions;
}

/** A scene whose `update`, physics, timers and tweens run at a fixed rate and are drawn smoothly. */
export class FixedStepScene extends Phaser.Scene {
  declare scene: KeyedScenes;
  declare readonly loop: Loop;

  constructor(config?: string | FixedStepConfig) {
    super(config);
    const options = typeof config === 'object' ? config.fixedStep : undefined;
    // So that a scene which takes this name for a thing of its own is told at once.
    const value = new Loop(this, (alpha) => this.render?.(alpha), options);
    Object.defineProperty(this, 'loop', { value, enumerable: true });
  }

  /** Runs once a drawn frame, while every object holds the pose it is drawn in. 0 ≤ alpha < 1. */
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
      wrap(this.sys, 'init', (_, boot) => {
        boot();
        if (data) this.data.merge(data);
      });
    }
  } as new () => FixedStepScene & Own;
}

/** The type of the game's main scene, which is where its entities live. */
export type World =
  Declared<'play', unknown> extends infer Scene extends { loop: unknown }
    ? Scene
    : FixedStepScene & Record<string, unknown>;
