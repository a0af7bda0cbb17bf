import Phaser from 'phaser';
import { Loop, type LoopOptions } from './Loop';
import type { KeyedScenes } from './sceneKeys';

export interface FixedStepConfig extends Phaser.Types.Scenes.SettingsConfig {
  fixedStep?: LoopOptions;
}

/** A scene whose `update`, physics, timers and tweens run at a fixed rate and are drawn smoothly. */
export class FixedStepScene extends Phaser.Scene {
  declare scene: KeyedScenes;
  readonly loop: Loop;

  constructor(config?: string | FixedStepConfig) {
    super(config);
    const options = typeof config === 'object' ? config.fixedStep : undefined;
    this.loop = new Loop(this, (alpha) => this.render?.(alpha), options);
  }

  /** Runs once a drawn frame, while every object holds the pose it is drawn in. 0 ≤ alpha < 1. */
  render?(alpha: number): void;
}
