import type Phaser from 'phaser';
import { hooks, pauseInSecret, setProcessing, type Operation } from '../patches';
import { featuresOf, LATEST_FORMAT, type Features } from '../features';
import type { FixedStepScene } from './FixedStepScene';
import { isLeaving } from './leaving';
import { carryOutOperations } from './operations';
import type { Recorder } from './Recorder';
import type { Run } from './Run';
import { RunClock } from './RunClock';
import { RunTime } from './RunTime';
import type { Order, SceneDriver } from './SceneDriver';

// Ticks may hold the page up this long in one frame. After that the game slows down instead.
const BUDGET_MS = 50;
// Sums of frame times fall a hair short of a whole tick.
const ROUNDING_MS = 1e-8;

/**
 * Drives the scenes of one run. A game sees it as a `Run`. The scenes tick in an order that depends
 * on their rates and slomo, and never on the frame rate.
 */
export class RunDriver implements Run {
  /** Every run that has a scene, the oldest first. */
  static readonly all = new Set<RunDriver>();
  /** The run whose own code is running now: a tick, a `create` or an input's listener. */
  static inside?: RunDriver;

  /** Its scenes, in the order that they joined. */
  readonly drivers: SceneDriver[] = [];
  readonly clock = new RunClock();
  readonly features: Features;
  /** How many times the run has ticked. Scenes that tick at the same moment count once. */
  tick = 0;
  /** Simulation time, across doors and pop-ups. */
  ms = 0;
  /**
   * True while code outside the run has set `loop.paused`. No ticks run then, and drawing goes on.
   */
  held = false;
  /**
   * True once the main scene has stopped. The run's other scenes may play on, but are no longer
   * recorded.
   */
  ended = false;
  /**
   * The first scene's seed. Each later scene's seed is made of this and `joined`, the number of
   * starts so far.
   */
  seed = '';
  joined = 0;
  recorder?: Recorder;
  /** The scene that is being played: the first, or the one behind the last door. */
  main: SceneDriver;
  time!: RunTime;
  /** The scenes that `hold` has paused. They look paused, but have had no `pause` event. */
  readonly holding = new Set<SceneDriver>();
  /**
   * The orders that the run gave as it last stopped running, such as the launch of a plain pop-up.
   */
  stoppedFor: Operation[] = [];
  /** The plain scenes that it has asked for, by key. */
  readonly launched = new Set<unknown>();
  /** Where each of its scenes has last gone by `scene.transition`. */
  readonly transitions = new Map<Phaser.Scene, Phaser.Scene>();
  /** What its scenes keep from room to room. A run that this one's own code starts takes it over. */
  carried = new Map<string, object>();
  door?: { from: SceneDriver; to: SceneDriver; data?: object };

  private actor?: SceneDriver;

  /** `format` is older than the latest only for a run that plays an old replay. */
  constructor(
    readonly first: SceneDriver,
    readonly format = LATEST_FORMAT,
  ) {
    this.features = featuresOf(format);
    this.main = first;
  }

  get scene(): FixedStepScene {
    return this.main.scene;
  }

  /** The scene whose code is running, or else the main one. */
  get acting(): SceneDriver {
    return this.actor ?? this.main;
  }

  get loading(): boolean {
    return this.drivers.some((driver) => !driver.created) || !!this.recorder?.isFetching;
  }

  /** False under the pause screen, and true under a pop-up of its own. */
  get running(): boolean {
    return this.drivers.some(isActive);
  }

  /** Like `running`, but also false while the run's own code has set `loop.paused`. */
  get ticking(): boolean {
    return this.drivers.some(isTicking);
  }

  /**
   * Whether a tick may run now. None may while a restart or a pause is queued, or the outcome would
   * depend on the frame rate.
   */
  get canTick(): boolean {
    return (
      this.running && this.holding.size === 0 && !this.loading && !this.drivers.some(isAboutToLeave)
    );
  }

  /** True if the code that is running now is not the run's own, and the run has not ended. */
  get isOutside(): boolean {
    return RunDriver.inside !== this && !this.ended;
  }

  /** Runs ticks now, even while `held`. It stops early if the run stops, pauses or has to load. */
  advance(ticks: number): void {
    for (let left = ticks; left >= 1 && this.step(left < 2);) left--;
  }

  /** Runs the ticks that a frame has brought due. */
  frame(timestamp: number): void {
    const { clock } = this;
    const lead = this.drivers.find(isTicking);
    if (!lead && this.canTick && !this.held) this.recorder?.poll(true); // a scene that has set `loop.paused` may still show a menu
    if (!lead || !this.canTick) return clock.stall(this.main);
    if (!clock.addFrame(timestamp, lead, this.held)) return;

    this.recorder?.poll(false);
    const deadline = window.performance.now() + BUDGET_MS;
    while (!this.held && clock.waitingMs > dueMs(this.drivers.filter(isTicking)) - ROUNDING_MS) {
      const { slomo } = lead.pace;
      if (!this.step(!this.showsWholeTick(lead), true)) return;
      // This tick is shown whole, with no blending. So if it has changed the slomo, the change
      // applies from its end.
      if (this.showsWholeTick(lead)) clock.waitingMs *= lead.pace.slomo / slomo;
      if (window.performance.now() > deadline) lead.droppedMs += clock.dropBacklog(lead);
    }
  }

  /** Ticks the scenes that are due next, the newest first. Returns false if none can. */
  step(blends: boolean, spendsTime = false): boolean {
    if (!this.canTick) return false;
    // Poses are remembered before the poll, since an object that follows the pointer moves during
    // it.
    const next = this.tickers;
    const nextMs = dueMs(next);
    for (const driver of next) if (driver.pace.dueMs <= nextMs) driver.beforeTick(blends);
    this.clock.beforeTick(spendsTime ? nextMs : undefined);
    this.recorder?.poll(true);
    if (!this.canTick) return false;

    const { tickers, time } = this;
    const ms = dueMs(tickers);
    if (spendsTime) this.clock.waitingMs = Math.max(this.clock.waitingMs - ms, 0);
    const due = tickers.filter(({ pace }) => pace.pass(ms));
    const simulatedMs = due[0] === tickers[0] ? due[0].pace.stepMs : 0;
    this.ms += simulatedMs;
    this.tick++;
    this.act(() => {
      time.beforeTick(ms);
      for (const driver of due.reverse())
        if (driver.run === this && isActive(driver)) this.as(driver, () => driver.runTick(blends));
      time.afterTick(simulatedMs);
      this.recorder?.afterStep();
    }, true);
    return true;
  }

  /** Runs one scene's code, by its own clock, and then what follows the promises that it settles. */
  as(driver: SceneDriver, code: () => void): void {
    const outer = this.actor;
    this.actor = driver;
    try {
      code();
      this.time.settle();
    } finally {
      this.actor = outer;
    }
  }

  /** Runs some of the run's own code, and then the launches, pauses and resumes that it asked for. */
  act(code: () => void, isTick = false): void {
    const outer = RunDriver.inside;
    if (outer === this) return code();

    const manager = this.first.scene.sys.game.scene;
    const { isProcessing } = manager;
    const wasRunning = this.running;
    enter(this);
    // This flag decides whether calls such as `scene.add` wait for later. It must be the same in a
    // replay as in play.
    setProcessing(manager, isTick);
    try {
      code();
      this.time.settle();
      setProcessing(manager, false);
      const asked = carryOutOperations(this, manager);
      for (const driver of this.drivers) driver.settle();
      if (wasRunning && !this.running) this.stoppedFor = asked;
    } finally {
      setProcessing(manager, isProcessing);
      enter(outer);
    }
    if (!outer) this.time.leaveTimersIfAsleep();
    this.recorder?.idle();
    if (!this.running || this.loading) this.clock.stall(this.main);
  }

  order(driver: SceneDriver, order: Order, value?: unknown): void {
    if (!this.isOutside) driver.obey(order, value);
    else if (this.recorder) this.recorder.order(driver, order, value);
    else this.act(() => driver.obey(order, value));
  }

  /**
   * Pauses or resumes a scene without Phaser's events, which its code could act on. While any scene
   * is held, the whole run stands still.
   */
  hold(driver: SceneDriver, on: boolean): void {
    if (on && !isActive(driver)) return;
    if (on) this.holding.add(driver);
    else this.holding.delete(driver);
    pauseInSecret(driver.scene, on);
    this.clock.stall(this.main);
  }

  join(driver: SceneDriver, time?: number): void {
    if (this.joined++ === 0) {
      this.seed = driver.seed;
      this.time = new RunTime(this, time);
    }
    this.drivers.push(driver);
    RunDriver.all.add(this);
  }

  leave(driver: SceneDriver): void {
    this.drivers.splice(this.drivers.indexOf(driver), 1);
    this.holding.delete(driver);
    if (this.drivers.length === 0) RunDriver.all.delete(this);
    if (driver !== this.main || this.door) return;
    this.ended = true;
    this.held = false;
    this.holding.clear();
    this.recorder?.end();
  }

  /** Runs code outside any run, even when it is called from a run's own code. */
  static outside<Result>(code: () => Result): Result {
    const outer = RunDriver.inside;
    enter(undefined);
    try {
      return code();
    } finally {
      enter(outer);
    }
  }

  private showsWholeTick(lead: SceneDriver): boolean {
    return this.clock.endsOnTick && this.drivers.length === 1 && this.drivers[0] === lead;
  }

  private get tickers(): SceneDriver[] {
    return this.drivers.filter(this.ticking ? isTicking : isActive);
  }

  static of(game: Phaser.Game): RunDriver[] {
    return [...RunDriver.all].filter(({ drivers }) => drivers[0].scene.sys.game === game);
  }
}

function enter(run?: RunDriver): void {
  RunDriver.inside?.recorder?.swapState();
  RunDriver.inside = run;
  hooks.ownTime = run?.features.ownPageClocks ? run.time : undefined;
  run?.recorder?.swapState();
}

const isActive = (driver: SceneDriver): boolean => driver.scene.sys.isActive();
const isTicking = (driver: SceneDriver): boolean => isActive(driver) && !driver.resting;
const isAboutToLeave = (driver: SceneDriver): boolean => isLeaving(driver.scene);
const dueMs = (drivers: SceneDriver[]): number =>
  drivers.reduce((ms, { pace }) => Math.min(ms, pace.dueMs), Infinity);
