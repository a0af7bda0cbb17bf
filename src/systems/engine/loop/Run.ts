import Phaser from 'phaser';
import { hooks } from '../patches';
import { setProcessing, type Operation } from './internals';
import { isLeaving } from './leaving';
import type { Loop, Order } from './Loop';
import { carryOutOperations } from './operations';
import { RunClock } from './RunClock';
import { RunTime } from './RunTime';

// Ticks may hold the page up this long in one frame. After that the game slows down instead.
const BUDGET_MS = 50;
// Sums of frame times fall a hair short of a whole tick.
const ROUNDING_MS = 1e-8;

/** What src/systems/engine/replay adds to a run. A run works without it. */
export interface Recorder {
  /** Called as the run's own code begins, and again as it ends. */
  swapState(): void;
  /** The run is between two things to do, so input may be delivered. */
  idle(): void;
  /** Takes in the devices, as a frame begins and before each tick. */
  poll(ticking: boolean): void;
  /** Called before and after a draw in which a scene's `render` runs. */
  drawing(isOver: boolean): void;
  beforeTick(loop: Loop): void;
  afterStep(): void;
  /** An order from outside the run is input, like a key. */
  order(loop: Loop, order: Order, value: unknown): void;
  /** Text from outside that the run reads. A replay gives what was recorded. */
  observe(name: string, live: string): string;
  /** A scene's `init`, `preload` or `create` is about to run. */
  setUp(loop: Loop, step: string): void;
  /** A replay is waiting for files that its run had loaded in play. */
  readonly isFetching: boolean;
  /** Whether this scene may join. */
  admits(loop: Loop): boolean;
  end(): void;
}

/**
 * The game being played: a fixed-step scene that was started from outside, and those it launches.
 * They tick in an order that depends on their rates and slomo, and never on the frame rate.
 */
export class Run {
  /** Every run that has a scene, the oldest first. */
  static readonly all = new Set<Run>();
  /** The run whose own code is running now: a tick, a `create` or an input's listener. */
  static inside?: Run;

  /** Its scenes, in the order that they joined. */
  readonly loops: Loop[] = [];
  readonly clock = new RunClock();
  /** The moments at which any of its scenes has ticked. */
  tick = 0;
  /** Simulation time, across doors and pop-ups. */
  ms = 0;
  /** No ticks run, and drawing goes on. */
  held = false;
  /** Its main scene has stopped. Any others play on, unrecorded. */
  ended = false;
  /** The first scene's seed and the count of starts, which give each later scene its own. */
  seed = '';
  joined = 0;
  recorder?: Recorder;
  /** The scene that is being played: the first, or the one behind the last door. */
  main: Loop;
  time!: RunTime;
  /** Scenes that look paused from outside, and have not been told. */
  readonly holding = new Set<Loop>();
  /** What it asked for as it last stopped running, such as a plain pop-up's launch. */
  stoppedFor: Operation[] = [];
  /** The plain scenes that it has asked for, by key. */
  readonly launched = new Set<unknown>();
  door?: { from: Loop; to: Loop; data?: object };

  private actor?: Loop;

  constructor(readonly first: Loop) {
    this.main = first;
  }

  get scene(): Loop['scene'] {
    return this.main.scene;
  }

  /** The scene whose code is running, or else the main one. */
  get acting(): Loop {
    return this.actor ?? this.main;
  }

  get loading(): boolean {
    return this.loops.some((loop) => !loop.created) || !!this.recorder?.isFetching;
  }

  /** False under the pause screen, and true under a pop-up of its own. */
  get running(): boolean {
    return this.loops.some(isActive);
  }

  /** False too while its own code has set `loop.paused`. */
  get ticking(): boolean {
    return this.loops.some(isTicking);
  }

  /** Ticking on past a queued restart or pause would make the outcome depend on the frame rate. */
  get canTick(): boolean {
    return (
      this.running && this.holding.size === 0 && !this.loading && !this.loops.some(isAboutToLeave)
    );
  }

  /** Called from outside the run's own code, while it is being recorded. */
  get isOutside(): boolean {
    return Run.inside !== this && !this.ended;
  }

  /** Runs ticks now, even while `held`. It stops early if the run stops, pauses or has to load. */
  advance(ticks: number): void {
    for (let left = ticks; left >= 1 && this.step(left < 2);) left--;
  }

  /** Runs the ticks that a frame has brought due. */
  frame(timestamp: number): void {
    const { clock } = this;
    const lead = this.loops.find(isTicking);
    if (!lead && this.canTick && !this.held) this.recorder?.poll(true); // for a menu in a resting scene
    if (!lead || !this.canTick) return clock.stall(this.main);
    if (!clock.addFrame(timestamp, lead, this.held)) return;

    this.recorder?.poll(false);
    const deadline = window.performance.now() + BUDGET_MS;
    while (!this.held && clock.waitingMs > dueMs(this.loops.filter(isTicking)) - ROUNDING_MS) {
      const { slomo } = lead.pace;
      if (!this.step(!this.showsWholeTick(lead), true)) return;
      // It was not remembered for blending, so a slomo that it set begins after it.
      if (this.showsWholeTick(lead)) clock.waitingMs *= lead.pace.slomo / slomo;
      if (window.performance.now() > deadline) lead.droppedMs += clock.dropBacklog(lead);
    }
  }

  /** Ticks the scenes that are due next, the newest first. Returns false if none can. */
  step(blends: boolean, spendsTime = false): boolean {
    if (!this.canTick) return false;
    // What follows the pointer is moved as the devices are polled, and that is part of the tick.
    const next = this.tickers;
    const nextMs = dueMs(next);
    for (const loop of next) if (loop.pace.dueMs <= nextMs) loop.beforeTick(blends);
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
      for (const loop of due.reverse())
        if (loop.run === this && isActive(loop)) this.as(loop, () => loop.runTick(blends));
      time.afterTick(simulatedMs);
      this.recorder?.afterStep();
    }, true);
    return true;
  }

  /** Runs one scene's code, by its own clock, and then what follows the promises that it settles. */
  as(loop: Loop, code: () => void): void {
    const outer = this.actor;
    this.actor = loop;
    try {
      code();
      this.time.settle();
    } finally {
      this.actor = outer;
    }
  }

  /** Runs some of the run's own code, and then the launches, pauses and resumes that it asked for. */
  act(code: () => void, isTick = false): void {
    const outer = Run.inside;
    if (outer === this) return code();

    const manager = this.first.scene.sys.game.scene;
    const { isProcessing } = manager;
    const wasRunning = this.running;
    enter(this);
    // It decides whether `scene.add` and its kin wait, which must not depend on who is calling.
    setProcessing(manager, isTick);
    try {
      code();
      this.time.settle();
      setProcessing(manager, false);
      const asked = carryOutOperations(this, manager);
      for (const loop of this.loops) loop.settle();
      if (wasRunning && !this.running) this.stoppedFor = asked;
    } finally {
      setProcessing(manager, isProcessing);
      enter(outer);
    }
    if (!outer) this.time.leaveTimersIfAsleep();
    this.recorder?.idle();
    if (!this.running || this.loading) this.clock.stall(this.main);
  }

  order(loop: Loop, order: Order, value?: unknown): void {
    if (!this.isOutside) loop.obey(order, value);
    else if (this.recorder) this.recorder.order(loop, order, value);
    else this.act(() => loop.obey(order, value));
  }

  /** Stops all of the run with none of Phaser's events, which its code could act on. */
  hold(loop: Loop, on: boolean): void {
    if (on && !isActive(loop)) return;
    if (on) this.holding.add(loop);
    else this.holding.delete(loop);
    const status = on ? Phaser.Scenes.PAUSED : Phaser.Scenes.RUNNING;
    Object.assign(loop.scene.sys.settings, { status, active: !on });
    this.clock.stall(this.main);
  }

  join(loop: Loop, time?: number | null): void {
    if (this.joined++ === 0) {
      this.seed = loop.seed;
      this.time = new RunTime(this, time);
    }
    this.loops.push(loop);
    Run.all.add(this);
  }

  leave(loop: Loop): void {
    this.loops.splice(this.loops.indexOf(loop), 1);
    this.holding.delete(loop);
    if (this.loops.length === 0) Run.all.delete(this);
    if (loop !== this.main || this.door) return;
    this.ended = true;
    this.held = false;
    this.holding.clear();
    this.recorder?.end();
  }

  /** Runs code that is no part of any run, though a run has led to it. */
  static outside<Result>(code: () => Result): Result {
    const outer = Run.inside;
    enter(undefined);
    try {
      return code();
    } finally {
      enter(outer);
    }
  }

  private showsWholeTick(lead: Loop): boolean {
    return this.clock.endsOnTick && this.loops.length === 1 && this.loops[0] === lead;
  }

  private get tickers(): Loop[] {
    return this.loops.filter(this.ticking ? isTicking : isActive);
  }

  static of(game: Phaser.Game): Run[] {
    return [...Run.all].filter(({ loops }) => loops[0].scene.sys.game === game);
  }
}

function enter(run?: Run): void {
  Run.inside?.recorder?.swapState();
  Run.inside = run;
  hooks.ownTime = run?.time.start === null ? undefined : run?.time;
  run?.recorder?.swapState();
}

const isActive = (loop: Loop): boolean => loop.scene.sys.isActive();
const isTicking = (loop: Loop): boolean => isActive(loop) && !loop.resting;
const isAboutToLeave = (loop: Loop): boolean => isLeaving(loop.scene);
const dueMs = (loops: Loop[]): number =>
  loops.reduce((ms, { pace }) => Math.min(ms, pace.dueMs), Infinity);
