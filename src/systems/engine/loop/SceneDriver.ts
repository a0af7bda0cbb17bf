import Phaser from 'phaser';
import {
  aroundSetUp,
  installPatches,
  KeyLatch,
  STATUS_ORDERS,
  stepTransition,
  stockOf,
  takeOverScene,
  useSimulationTime,
  type Renderer,
  type StatusOrder,
  type StockCalls,
} from '../patches';
import { Cameras } from './Cameras';
import { LATEST_FORMAT } from '../features';
import type { FixedStepScene } from './FixedStepScene';
import { listen } from './listen';
import type { Loop, LoopOptions } from './Loop';
import { starterOf, takeOverQueue } from './operations';
import { Pace } from './Pace';
import { Poses } from './Poses';
import { RunDriver } from './RunDriver';

type Plan = LoopOptions & { rate: number; seed: string };

/**
 * An order is a call that changes when a scene ticks. 'rest' sets `loop.paused`, 'wait' lets time
 * pass for timers while no ticks run, and 'load' is one step during `preload`.
 */
export type Order = StatusOrder | 'stop' | 'slomo' | 'rest' | 'goTo' | 'wait' | 'load';

/** A scene emits this as it joins a run, before Phaser starts it. The listener gets its start data. */
export const JOIN = Symbol('join');

/** A game emits this as a run begins. The listener gets the run. */
export const BEGIN = Symbol('begin');

const { Events } = Phaser.Scenes;
const drivers = new WeakMap<Phaser.Scene, SceneDriver>();

const managers = new WeakSet<Phaser.Scenes.SceneManager>();

/**
 * Runs a scene's whole step at a fixed rate, and draws it between its last two ticks. A game sees
 * it as a `Loop`.
 */
export class SceneDriver {
  /** The run that this scene is part of, or was last. */
  run: RunDriver = Object.assign(new RunDriver(this), { ended: true });
  /** The replay format that the next run of this scene plays by. */
  nextFormat = LATEST_FORMAT;
  pace: Pace;
  /** Its `create` has run, and it has not stopped since. */
  created = false;
  /** The run's own code has set `paused`. */
  resting = false;
  isSeeded = false;
  droppedMs = 0;
  /** Called once the scene has Phaser's plugins. */
  onBoot?: () => void;
  /** Called at each start as the run's own code, ahead of the scene's `init`. */
  beforeInit?: () => void;

  private plan: Plan;
  private startTime = 0;
  private isPrepared = false;
  private loadingMs = 0;
  private ticks = 0;
  private slowdown = 1;
  private readonly poses: Poses;
  private readonly cameras: Cameras;
  private readonly keys: KeyLatch;
  private readonly stock: StockCalls;

  constructor(
    readonly scene: FixedStepScene,
    readonly loop: Loop,
  ) {
    installPatches();
    this.plan = this.planRun();
    this.pace = new Pace(1000 / this.rate);
    this.poses = new Poses(scene);
    this.cameras = new Cameras(scene);
    this.keys = new KeyLatch(scene);
    drivers.set(scene, this);
    this.stock = takeOverScene(scene, {
      boot: (game, stockBoot) => {
        serve(game.scene);
        stockBoot();
        this.onBoot?.();
      },
      start: (data, stockStart) => {
        this.join(data);
        stockStart();
        this.begin();
      },
      step: (time, delta) => this.frame(time, delta),
      render: (renderer) => this.draw(renderer),
      setStatus: (order, data) => this.run.order(this, order, data),
    });
  }

  get rate(): number {
    return this.plan.rate;
  }

  get seed(): string {
    return this.plan.seed;
  }

  get tick(): number {
    return this.ticks;
  }

  get ms(): number {
    return (this.ticks * 1000) / this.rate;
  }

  /** The `time` that `update` gets. It never goes back, through restarts and doors. */
  get now(): number {
    return this.startTime + this.ms;
  }

  /** The time that the scene's key and pointer events are stamped with. */
  get inputTime(): number {
    return this.run.features.unbrokenClocks ? this.now : this.run.ms;
  }

  /** How far the picture is behind the last tick, in simulation time. */
  get lagMs(): number {
    return this.loop.interpolate ? (1 - this.alpha) * this.pace.stepMs : 0;
  }

  get slomo(): number {
    return this.slowdown;
  }

  set slomo(value: number) {
    this.slowdown = positive('loop.slomo', value);
    if (value === this.pace.slomo) return;
    const { run, pace } = this;
    const [isBetweenTicks, before] = [RunDriver.inside !== run, pace.slomo];
    run.order(this, 'slomo', value);
    // The waiting time has already been drawn at the old speed. Scale it, so that the picture does
    // not jump.
    if (isBetweenTicks) run.clock.waitingMs *= pace.slomo / before;
  }

  get paused(): boolean {
    return this.resting || this.run.held;
  }

  set paused(value: boolean) {
    const { run } = this;
    const holdsRun = run.isOutside && value;
    if (holdsRun || !value) run.held = value;
    if (!holdsRun && value !== this.resting) run.order(this, 'rest', value);
  }

  freeze(ms: number): void {
    const frozen = this.run.isOutside ? this.run.clock : this.pace;
    if (ms !== 0) frozen.frozenMs = Math.max(frozen.frozenMs, positive('loop.freeze', ms));
  }

  advance(ticks: number): void {
    const { run, scene } = this;
    const last = this.ticks + Math.floor(ticks);
    const firstRun = this.plan;
    while (this.plan === firstRun && this.ticks < last && scene.sys.isActive()) {
      const othersTick = this.resting && run.drivers.some((driver) => !driver.resting);
      if (othersTick || !run.step(this.ticks === last - 1)) return;
    }
  }

  goTo(key: string, data?: object): void {
    const { scenePlugin } = this.scene.sys;
    const target = scenePlugin.get(key);
    if (!target) throw new Error(`There is no scene "${key}" to go to.`);
    if (drivers.has(target) && !this.run.ended) this.run.order(this, 'goTo', { key, data });
    else scenePlugin.start(target, data);
  }

  snap(object: object): void {
    this.poses.snap(object);
  }

  /** Carries out an order, which the run has recorded if it came from outside. */
  obey(order: Order, value: unknown): void {
    const { sys } = this.scene;
    if (order === 'slomo') {
      this.slowdown = this.pace.slomo = positive('loop.slomo', value as number);
    } else if (order === 'rest') {
      this.resting = value as boolean;
    } else if (order === 'goTo') {
      const { key, data } = value as { key: string; data?: object };
      const to = drivers.get(sys.scenePlugin.get(key));
      if (!to) throw new Error(`There is no fixed-step scene "${key}" to go to.`);
      this.run.door = { from: this, to, data };
    } else if (order === 'wait') {
      this.run.time.timers.pass(value as number);
    } else if (order === 'load') {
      this.run.as(this, () => this.stock.step(this.now, this.pace.stepMs));
      this.run.time.timers.pass(this.pace.stepMs);
    } else if (order === 'stop') {
      sys.game.scene.stop(this.scene);
    } else if (STATUS_ORDERS.includes(order)) {
      this.stock.setStatus(order, value);
    } else {
      throw new Error(`The replay has the order "${order}", which there is not.`);
    }
  }

  /**
   * Remembers the poses before a tick. `blends` is false if no frame will be drawn part of the way
   * through it.
   */
  beforeTick(blends: boolean): void {
    if (blends) this.poses.remember();
    else this.poses.forget();
    this.isPrepared = true;
  }

  runTick(blends: boolean): void {
    const { sys } = this.scene;
    if (!this.isPrepared) this.beforeTick(blends);
    this.isPrepared = false;
    this.ticks++;
    const time = this.now;
    this.run.time.reach(time);
    if (this.run.recorder) this.run.recorder.beforeTick(this);
    else if (sys.cameras.main)
      stockOf(this.scene).input?.activePointer.updateWorldPoint(sys.cameras.main);
    this.keys.beforeTick();
    this.stock.step(time, this.pace.stepMs);
    stepTransition(this.scene, time, this.pace.stepMs);
    if (!this.created) return;
    this.keys.afterTick();
    this.cameras.follow();
  }

  /**
   * Updates the cameras' views and sorts by depth. Phaser does both as it draws, which would make
   * play depend on the frame rate.
   */
  settle(): void {
    if (!this.created) return;
    this.cameras.refresh();
    this.scene.sys.depthSort();
  }

  /** With no renderer, only the scene's own `render` runs. */
  draw(renderer?: Renderer, alpha = this.alpha): void {
    if (!this.created) return renderer && this.stock.render(renderer);

    const watcher = this.scene.render && this.run.recorder;
    watcher?.drawing(false);
    try {
      if (this.loop.interpolate) this.poses.blend(alpha, this.pace.stepMs);
      this.cameras.hold();
      this.scene.render?.(alpha);
      if (renderer) this.stock.render(renderer);
    } finally {
      this.cameras.release();
      this.poses.restore();
      this.cameras.refresh();
      watcher?.drawing(true);
    }
  }

  /**
   * How far to draw between the last two ticks. It does not move on for a scene that is paused
   * while others of its run go on.
   */
  private get alpha(): number {
    const { run } = this;
    const stands = this.resting || (run.running && !this.scene.sys.isActive());
    return this.pace.alphaAfter(stands ? 0 : run.clock.waitingMs);
  }

  private planRun(host?: RunDriver): Plan {
    const { rate = 60, seed, time } = { ...this.loop.options, ...this.loop.nextRun };
    this.loop.nextRun = {};
    this.isSeeded = seed !== undefined;
    const fresh = host
      ? `${host.seed} ${host.joined}`
      : window.crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return { rate: positive('fixedStep.rate', rate), seed: seed ?? fresh, time };
  }

  /** A scene that a run starts is part of it. Any other begins a run. */
  private join(data?: unknown): void {
    const { game } = this.scene.sys;
    const host = RunDriver.inside;
    const joins = host && !host.ended && host.recorder?.admits(this) !== false;
    if (joins && host.first === this) this.loop.nextRun.rate = this.rate; // back through a door
    this.plan = this.planRun(joins ? host : undefined);
    this.pace = Object.assign(new Pace(1000 / this.rate), { slomo: this.slowdown });
    this.ticks = this.droppedMs = this.loadingMs = 0;
    this.run = joins ? host : new RunDriver(this, this.nextFormat);
    this.nextFormat = LATEST_FORMAT;
    if (!joins) this.run.carried = starterOf(this.scene)?.carried ?? this.run.carried;
    this.run.join(this, this.plan.time);
    this.startTime = this.run.features.unbrokenClocks ? this.run.time.latest : 0;
    if (!joins) game.events.emit(BEGIN, this.run);
    try {
      this.scene.sys.events.emit(JOIN, data || this.scene.sys.settings.data);
    } catch (error) {
      this.run.leave(this); // a replay that is refused here must not leave a run that never ends
      throw error;
    }
  }

  /** Runs at every start and restart, before the scene's `init`. */
  private begin(): void {
    const { scene, run } = this;
    const { events, game } = scene.sys;
    this.loop.rng.sow([this.seed]);
    this.poses.start();
    this.keys.start();
    useSimulationTime(scene, this.now, run.features.matterRunner);

    listen(scene, events, Events.CREATE, () => {
      this.created = true;
      this.cameras.refresh();
    });
    // A transition is a door that takes time.
    listen(scene, events, Events.TRANSITION_OUT, (target: Phaser.Scene) => {
      run.transitions.set(scene, target);
      if (this === run.main && drivers.get(target)?.run === run) run.main = drivers.get(target)!;
    });
    listen(scene, game.events, Phaser.Core.Events.PAUSE, () => {
      if (game.isPaused) run.clock.stall(this);
    });
    const end = (): void => {
      events.off(Events.SHUTDOWN, end).off(Events.DESTROY, end);
      if (run.isOutside && this !== run.main) run.recorder?.order(this, 'stop', undefined);
      this.poses.forget();
      this.created = this.resting = this.isPrepared = false;
      this.slowdown = 1;
      run.leave(this);
    };
    events.on(Events.SHUTDOWN, end).on(Events.DESTROY, end);
  }

  private frame(timestamp: number, delta: number): void {
    this.run.frame(timestamp);
    const { sys } = this.scene;
    if (this.run.recorder?.isFetching) stockOf(this.scene).load?.update();
    if (sys.settings.status === Phaser.Scenes.LOADING) this.awaitFiles(delta);
    // A headless game never asks a scene to draw, but `render` still runs.
    else if (this.created && !sys.renderer) this.draw();
  }

  /** Timers and tweens go on during `preload`, in steps that are recorded. `time` waits for `create`. */
  private awaitFiles(delta: number): void {
    stockOf(this.scene).load!.update();
    this.loadingMs += delta;
    for (; this.loadingMs >= this.pace.stepMs && !this.created; this.loadingMs -= this.pace.stepMs)
      this.run.order(this, 'load');
  }
}

function serve(manager: Phaser.Scenes.SceneManager): void {
  if (managers.has(manager)) return;
  managers.add(manager);
  takeOverQueue(manager);
  aroundSetUp(manager, (scene, setUp, step) => {
    const driver = drivers.get(scene);
    if (!driver) return setUp();
    const { run } = driver;
    run.act(() => {
      run.recorder?.setUp(driver, step);
      run.as(driver, () => {
        if (step === 'bootScene') driver.beforeInit?.();
        setUp();
      });
    });
  });
}

function positive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${name} needs a finite number above 0, not ${value}.`);
}
