import Phaser from 'phaser';
import type { FixedStepScene } from './FixedStepScene';
import type { Run } from './Run';
import { SceneDriver } from './SceneDriver';
import type { Known } from './sceneKeys';

/** How a fixed-step scene runs. Give it to the constructor: `super({ fixedStep: { rate: 30 } })`. */
export interface LoopOptions {
  /** Ticks per simulated second. The default is 60, or `TICK_RATE` in the scene that plays levels. */
  rate?: number;
  /** Seeds `loop.rng` and `Math.random`. The default is a new seed for each run. */
  seed?: string;
  /**
   * The value at which the `time` of `update` begins. By default, it goes on from the game's clock.
   */
  time?: number;
}

/** A fixed-step scene's ticks, speed and random numbers: `this.loop`. */
export class Loop {
  /** Random numbers that a replay repeats. They are seeded anew at each start of the scene. */
  readonly rng = new Phaser.Math.RandomDataGenerator();
  /** The rate and the seed that the scene starts with. A change takes effect at its next start. */
  readonly options: LoopOptions;
  /** Overrules `options` for the next start or restart only. */
  nextRun: LoopOptions = {};
  /** Set it to false to draw each tick as it is, with nothing in between. */
  interpolate = true;
  /** A gap between two frames, as in a hidden tab, counts for at most this long. */
  maxFrameMs = 1000;

  private readonly driver: SceneDriver;

  /** A FixedStepScene makes its own. */
  constructor(scene: FixedStepScene, options: LoopOptions = {}) {
    this.options = options;
    this.driver = new SceneDriver(scene, this);
  }

  /** The run that this scene is part of, or was last. */
  get run(): Run {
    return this.driver.run;
  }

  /** Ticks per simulated second. The `delta` of `update` is always 1000 divided by this. */
  get rate(): number {
    return this.driver.rate;
  }

  /** What `rng` was seeded with. Give it as `fixedStep.seed` to get the same numbers again. */
  get seed(): string {
    return this.driver.seed;
  }

  /** Ticks since `create`. The first `update` sees 1. */
  get tick(): number {
    return this.driver.tick;
  }

  /** Simulation time since `create`. */
  get ms(): number {
    return this.driver.ms;
  }

  /** Simulation time that was given up since `create`, because the machine could not keep up. */
  get droppedMs(): number {
    return this.driver.droppedMs;
  }

  /** Set it to 2 for half speed, or to 0.5 for double speed. It changes no outcome. */
  get slomo(): number {
    return this.driver.slomo;
  }

  set slomo(value: number) {
    this.driver.slomo = value;
  }

  /** While it is true, no ticks run and drawing goes on. Set from a plain scene, it holds the whole run. */
  get paused(): boolean {
    return this.driver.paused;
  }

  set paused(value: boolean) {
    this.driver.paused = value;
  }

  /**
   * Stops the ticks for this much real time, as after a hit. Freezes that overlap do not add up.
   */
  freeze(ms: number): void {
    this.driver.freeze(ms);
  }

  /** Runs ticks now, even while `paused`. It stops early if the scene asks to stop or restart. */
  advance(ticks: number): void {
    this.driver.advance(ticks);
  }

  /** Goes to another room or scene as `scene.start` does, but the run and its recording go on. */
  goTo<Key extends string>(key: Known<Key>, data?: object): void {
    this.driver.goTo(key, data);
  }

  /** Call it after moving an object or a camera by a short jump, so that it is not drawn on the way. */
  snap(object: object): void {
    this.driver.snap(object);
  }
}
