import Phaser from 'phaser';
import type { FixedStepScene } from './FixedStepScene';
import type { Run } from './Run';
import { SceneDriver } from './SceneDriver';
import type { Known } from './sceneKeys';

/** How a fixed-step scene runs. Give it to the constructor: `super({ fixedStep: { rate: 30 } })`. */
export interface LoopOptions {
  /**
   * Ticks per simulated second. The default is 60, or `TICK_RATE` in the scene that plays levels.
   * Arcade takes one step in each tick. No step of Matter's is longer than a tick, or than its
   * `runner.delta`, which is a sixtieth of a second unless you set it. Where a tick has several of
   * Matter's steps, a force acts on only the first.
   */
  rate?: number;
  /** Seeds `loop.rng` and `Math.random`. The default is a new seed for each run. */
  seed?: string;
  /**
   * The value at which the `time` of `update` begins. By default, it goes on from the game's clock.
   */
  time?: number;
}

/**
 * A fixed-step scene's ticks, speed and random numbers: `this.loop`. A restart resets `tick`, `ms`,
 * `slomo`, `paused` and `rng`.
 */
export class Loop {
  /** Random numbers that a replay repeats. They are seeded anew at each start of the scene. */
  readonly rng = new Phaser.Math.RandomDataGenerator();
  /** The rate and the seed that the scene starts with. A change takes effect at its next start. */
  readonly options: LoopOptions;
  /** Overrules `options` for the next start or restart only. */
  nextRun: LoopOptions = {};
  /**
   * Set it to false to draw each tick as it is, with nothing in between. While it is true,
   * Tickstart blends the position, scale, angle, alpha and tint of everything on the display list.
   * That includes the children of containers and layers, Matter sprites, particles and a tile
   * sprite's picture. It also blends a camera's scroll, zoom, rotation and fades. An alpha or a
   * tint that changes by more than a third in one tick is a blink, and shows at once. The picture
   * is up to one tick behind the game. On a display within 0.2% of the tick rate, it settles on the
   * newest tick, which takes up to four seconds at 60 Hz.
   */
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

  /**
   * Simulation time that was given up since `create`, because the machine could not keep up. Once
   * the ticks of one frame have taken 50 ms, the rest are dropped.
   */
  get droppedMs(): number {
    return this.driver.droppedMs;
  }

  /**
   * Set it to 2 for half speed, or to 0.5 for double speed. It changes no outcome. A value that is
   * not finite and above 0 throws an error. A shader's `time`, the Shine effect and video run on
   * real time, so neither slomo nor a pause slows them. Give a shader a uniform of your own from
   * `update`, and call a video's `setPlaybackRate` and `setPaused`.
   */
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

  /**
   * Runs ticks now, even while `paused`. It stops early if the scene asks to stop or restart. It
   * also stops at a pause that is waiting, and it does nothing inside `create`.
   */
  advance(ticks: number): void {
    this.driver.advance(ticks);
  }

  /**
   * Goes to another room or scene as `scene.start` does, but the run and its recording go on.
   * `tick` and `ms` start again there.
   */
  goTo<Key extends string>(key: Known<Key>, data?: object): void {
    this.driver.goTo(key, data);
  }

  /**
   * Call it after moving an object or a camera by a short jump, so that it is not drawn on the way.
   * A longer jump needs no call, whether it is made with `x =`, `setPosition`, `body.reset` or
   * `world.wrap`. A move counts as a jump if it is faster than two widths of the view a second, and
   * neither a body's velocity, a tween nor the move before accounts for it.
   */
  snap(object: object): void {
    this.driver.snap(object);
  }
}
