import Phaser from 'phaser';
import { Accumulator } from './Accumulator';
import { Cameras } from './Cameras';
import { FrameTimer } from './FrameTimer';
import { KeyLatch } from './KeyLatch';
import { isLeaving } from './leaving';
import { Poses } from './Poses';
import { stepTransition, useSimulationTime } from './simulationTime';

export interface LoopOptions {
  /** Ticks per simulated second. The default is 60. */
  rate?: number;
  /** Seeds `loop.rng`. The default is a new seed for each run. */
  seed?: string;
}

// Ticks may hold the page up this long in one frame. After that the game slows down instead.
const BUDGET_MS = 50;

const { Events } = Phaser.Scenes;

/** Runs a scene's whole step at a fixed rate, and draws it between its last two ticks. */
export class Loop {
  readonly rng = new Phaser.Math.RandomDataGenerator();
  /** Overrides `options` for one run, from the next start or restart. */
  nextRun: LoopOptions = {};
  /** No ticks run. Drawing goes on. */
  paused = false;
  interpolate = true;
  /** A gap, such as a hidden tab, counts for at most this long. */
  maxFrameMs = 1000;
  /** Simulation time given up in this run because the machine could not keep up. */
  droppedMs = 0;

  private run: Required<LoopOptions>;
  private ticks = 0;
  private slowdown = 1;
  private frozenMs = 0;
  private created = false;
  private accumulator: Accumulator;
  private readonly timer = new FrameTimer();
  private readonly poses: Poses;
  private readonly cameras: Cameras;
  private readonly keys: KeyLatch;
  private readonly stepScene: (time: number, delta: number) => void;
  private readonly drawScene: Phaser.Scenes.Systems['render'];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly render: (alpha: number) => void,
    readonly options: LoopOptions = {},
  ) {
    this.run = this.planRun();
    this.accumulator = new Accumulator(1000 / this.rate);
    this.poses = new Poses(scene);
    this.cameras = new Cameras(scene);
    this.keys = new KeyLatch(scene);

    const { sys } = scene;
    const start = sys.start.bind(sys);
    this.stepScene = sys.step.bind(sys);
    this.drawScene = sys.render.bind(sys);
    sys.step = (time, delta) => this.frame(time, delta);
    sys.render = (renderer) => this.draw(renderer);
    sys.start = (data) => {
      this.run = this.planRun();
      start(data);
      this.begin();
    };
  }

  /** Ticks per simulated second. */
  get rate(): number {
    return this.run.rate;
  }

  get seed(): string {
    return this.run.seed;
  }

  /** Ticks since `create`. The first `update` sees 1. */
  get tick(): number {
    return this.ticks;
  }

  /** 1 is normal, 2 is half speed, 0.5 is double speed. */
  get slomo(): number {
    return this.slowdown;
  }

  set slomo(value: number) {
    this.slowdown = positive('loop.slomo', value);
  }

  /** Hit-stop: withholds this much real time. Freezes that overlap do not add up. */
  freeze(ms: number): void {
    if (ms !== 0) this.frozenMs = Math.max(this.frozenMs, positive('loop.freeze', ms));
  }

  /** Runs ticks now, even while `paused`. It stops early if the scene asks to stop or restart. */
  advance(ticks: number): void {
    for (let left = ticks; left >= 1 && this.canTick(); left--) {
      if (left < 2) this.poses.remember();
      else this.poses.forget(); // nothing is drawn before the last one
      this.runTick();
    }
  }

  /** After a teleport: draws this object or camera where it is, with no streak. */
  snap(object: object): void {
    this.poses.snap(object);
  }

  private planRun(): Required<LoopOptions> {
    const { rate = 60, seed = Math.random().toString(36).slice(2) } = {
      ...this.options,
      ...this.nextRun,
    };
    this.nextRun = {};
    return { rate: positive('fixedStep.rate', rate), seed };
  }

  /** Runs at every start and restart, before the scene's `init`. */
  private begin(): void {
    const { events, game } = this.scene.sys;
    this.ticks = this.droppedMs = 0;
    this.accumulator = new Accumulator(1000 / this.rate);
    this.rng.sow([this.seed]);
    this.timer.skip();
    this.poses.start();
    this.keys.start();
    useSimulationTime(this.scene);

    const create = (): void => {
      this.created = true;
      this.cameras.refresh();
    };
    const skipPause = (): void => {
      this.timer.skip();
      this.accumulator.dropBacklog();
    };
    const skipGamePause = (): void => void (game.isPaused && skipPause());
    events.on(Events.CREATE, create).on(Events.RESUME, skipPause).on(Events.WAKE, skipPause);
    game.events.on(Phaser.Core.Events.PAUSE, skipGamePause);

    const end = (): void => {
      events.off(Events.CREATE, create).off(Events.RESUME, skipPause).off(Events.WAKE, skipPause);
      events.off(Events.SHUTDOWN, end).off(Events.DESTROY, end);
      game.events.off(Phaser.Core.Events.PAUSE, skipGamePause);
      this.poses.stop();
      this.created = this.paused = false;
      this.slowdown = 1;
      this.frozenMs = 0;
    };
    events.on(Events.SHUTDOWN, end).on(Events.DESTROY, end);
  }

  private frame(timestamp: number, delta: number): void {
    // The loader needs steps during `preload`. Simulation time has not begun.
    if (!this.created) return this.stepScene(0, delta);

    const realMs = this.timer.measure(timestamp, this.maxFrameMs);
    if (!this.paused) {
      const withheldMs = Math.min(this.frozenMs, realMs);
      this.frozenMs -= withheldMs;
      this.accumulator.add((realMs - withheldMs) / this.slowdown);
    }

    const deadline = window.performance.now() + BUDGET_MS;
    while (!this.paused && this.frozenMs === 0 && this.canTick() && this.accumulator.take()) {
      this.advance(1);
      if (window.performance.now() > deadline) this.droppedMs += this.accumulator.dropBacklog();
    }
    // A headless game never asks a scene to draw, but `render` still runs.
    if (this.created && !this.scene.sys.renderer) this.draw();
  }

  /** Ticking on past a queued restart or pause would make the outcome depend on the frame rate. */
  private canTick(): boolean {
    return this.scene.sys.isActive() && !isLeaving(this.scene);
  }

  private runTick(): void {
    const { sys, input } = this.scene;
    if (sys.cameras.main) input?.activePointer.updateWorldPoint(sys.cameras.main);
    this.keys.beforeTick();
    this.ticks++;
    const time = (this.ticks * 1000) / this.rate;
    this.stepScene(time, this.accumulator.stepMs);
    stepTransition(this.scene, time, this.accumulator.stepMs);
    if (!this.created) return;
    this.keys.afterTick();
    this.cameras.follow();
    sys.depthSort(); // left to the draw, the display list's order would depend on the frame rate
  }

  private draw(renderer?: Parameters<Loop['drawScene']>[0]): void {
    if (!this.created) return renderer && this.drawScene(renderer);

    const { alpha } = this.accumulator;
    this.cameras.hold();
    try {
      if (this.interpolate) this.poses.blend(alpha);
      this.cameras.refresh();
      this.render(alpha);
      if (renderer) this.drawScene(renderer);
    } finally {
      this.poses.restore();
      this.cameras.release();
    }
  }
}

function positive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${name} needs a finite number above 0, not ${value}.`);
}
