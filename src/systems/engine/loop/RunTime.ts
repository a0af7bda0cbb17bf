import Phaser from 'phaser';
import { answerForLoop, divertStepListeners, hooks, STEP_EVENTS, type OwnTime } from '../patches';
import type { RunDriver } from './RunDriver';
import type { SceneDriver } from './SceneDriver';
import { Timers } from './Timers';

// A run's `Date` catches up with the real one once a pause or a slow machine has left it this far
// behind.
const LAG_MS = 500;
// A clock stands still within a tick, so a loop that waits for it would never end. After this many
// reads in one tick, each further read moves the clock on by READ_MS.
const FREE_READS = 1000;
const READ_MS = 0.01;

const { PRE_STEP, STEP, POST_STEP, DESTROY } = Phaser.Core.Events;

/**
 * For each game: how far its clocks have come, and the runs that may still have timers or listeners
 * to call.
 */
const games = new WeakMap<Phaser.Game, { time: number; date: number; runs: Set<RunTime> }>();

/**
 * Stands in for the page's clocks, timers and promises, and for `game.loop`, while a run's own code
 * is running.
 */
export class RunTime implements OwnTime {
  /** Where its first scene's clock began. */
  readonly start: number;
  /** The furthest that any of its scenes' clocks has come. */
  latest: number;
  readonly timers = new Timers();
  /**
   * Holds the run's listeners for the game's step events. They are called at each tick, and not at
   * each frame.
   */
  readonly steps = new Phaser.Events.EventEmitter();

  private readonly game: Phaser.Game;
  private readonly shared: NonNullable<ReturnType<typeof games.get>>;
  private readonly jobs: (() => void)[] = [];
  private pacedMs = 0;
  private dateOffset = -Infinity;
  private reads = 0;
  private standingMs = 0;

  /**
   * With a `start`, as a replay has, the clocks begin there, and the timers of runs that have ended
   * are cancelled.
   */
  constructor(
    private readonly run: RunDriver,
    start?: number,
  ) {
    const game = (this.game = run.scene.sys.game);
    const shared = (this.shared = games.get(game) ?? RunTime.serve(game));
    if (start !== undefined) {
      for (const other of shared.runs) {
        if (!other.run.ended) continue;
        other.clear();
        // A frame would let go of it too, but a report plays run after run with no frames.
        if (other.run.drivers.length === 0) shared.runs.delete(other);
      }
      Object.assign(shared, { time: start, date: 0 });
    }
    this.start = start ?? Math.ceil(Math.max(shared.time, game.loop.time));
    this.latest = this.start;
    shared.runs.add(this);
  }

  /** The clock of the scene whose code is running. */
  now(): number {
    return this.run.acting.now + this.creep();
  }

  /**
   * The run's `Date.now()`. Each tick moves it on by the real time that the tick stands for, slomo
   * included. So it needs recording only when it jumps to catch up.
   */
  date(real: number): number {
    const { shared, pacedMs } = this;
    const slowed = real - Math.floor(this.run.clock.keptBackMs);
    const offset = Math.max(slowed, shared.date) - Math.floor(pacedMs);
    const live = offset - this.dateOffset > LAG_MS ? offset : this.dateOffset;
    this.dateOffset = Number(this.run.recorder?.observe('Date', `${live}`) ?? live);
    const date = this.dateOffset + Math.floor(pacedMs + this.creep());
    if (this.dateOffset === live) shared.date = date;
    return date;
  }

  local(question: string, live: string): string {
    const { recorder, features } = this.run;
    return recorder && features.recordedZone ? recorder.observe(`Date ${question}`, live) : live;
  }

  setTimer(call: () => void, ms: number, repeats: boolean): number {
    const { run } = this;
    const { acting } = run;
    return this.timers.set(() => run.as(acting, call), ms, repeats);
  }

  soon(job: () => void): void {
    this.jobs.push(job);
  }

  /** Runs what follows the promises that have been settled. */
  settle(): void {
    while (this.jobs.length > 0) this.jobs.shift()!();
  }

  /** `pacedMs` is the real time that the tick stands for. */
  beforeTick(pacedMs: number): void {
    this.pacedMs += pacedMs;
    this.reads = this.standingMs = 0;
    this.timers.beginTick();
    this.emit(PRE_STEP);
    this.emit(STEP);
  }

  afterTick(simulatedMs: number): void {
    this.emit(POST_STEP);
    this.timers.pass(simulatedMs);
  }

  reach(time: number): void {
    if (time > this.latest) this.latest = time;
    if (time > this.shared.time) this.shared.time = time;
  }

  /**
   * A game that is paused as a whole has no frames to run its timers. So its newest timers go to
   * the page, in case one is to wake it.
   */
  leaveTimersIfAsleep(): void {
    if (this.game.isPaused || (this.game.isRunning && !this.game.loop.running))
      this.timers.handOver();
  }

  clear(): void {
    this.timers.clear();
    this.steps.removeAllListeners();
  }

  private emit(event: string): void {
    if (this.steps.emit(event, this.run.acting.now, this.run.acting.pace.stepMs)) this.settle();
  }

  private creep(): number {
    return Math.max(++this.reads - FREE_READS, 0) * READ_MS;
  }

  /**
   * While the run has no ticks, as after it has paused or stopped itself, this runs its timers and
   * step listeners at each frame.
   */
  private frame(ms: number): void {
    const { run, timers } = this;
    const isIdle = timers.nextMs === Infinity && this.steps.eventNames().length === 0;
    if (isIdle && run.drivers.length === 0) this.shared.runs.delete(this);
    if (isIdle || run.ticking || run.loading) return;
    if (!run.ended && run.recorder?.isPausedByPlayer) return;
    for (const event of STEP_EVENTS) this.emit(event as string);
    this.standingMs += ms;
    if (this.standingMs < timers.nextMs) return;
    if (run.ended) timers.pass(this.standingMs);
    else run.order(run.main, 'wait', Math.ceil(this.standingMs));
    this.standingMs = 0;
  }

  /**
   * Makes `game.loop` and the game's step events go by a run's ticks, whenever that run's own code
   * is running.
   */
  private static serve(game: Phaser.Game): RunTime['shared'] {
    const shared = { time: 0, date: 0, runs: new Set<RunTime>() };
    games.set(game, shared);
    hooks.clearTimer = Timers.cancel;
    const inside = (): RunTime | undefined => {
      const time = hooks.ownTime as RunTime | undefined;
      return time?.game === game ? time : undefined;
    };
    game.events.on(POST_STEP, () => shared.runs.forEach((it) => it.frame(game.loop.rawDelta)));
    game.events.once(DESTROY, () => shared.runs.forEach((it) => it.clear()));

    const now = (driver: SceneDriver): number => driver.now;
    const step = (driver: SceneDriver): number => driver.pace.stepMs;
    const answers: Record<string, (driver: SceneDriver, real: number) => number> = {
      ...{ time: now, now, lastTime: now, delta: step, rawDelta: step, startTime: () => 0 },
      frame: (driver) => Math.floor(now(driver) / step(driver) + 1e-6),
      actualFps: ({ run }, real) => Number(run.recorder?.observe('fps', real.toFixed(0)) ?? real),
    };
    for (const [name, answer] of Object.entries(answers)) {
      answerForLoop(game, name, (real) => (inside() ? answer(inside()!.run.acting, real) : real));
    }
    divertStepListeners(
      game,
      () => inside()?.steps,
      () => [...shared.runs].map(({ steps }) => steps),
    );
    return shared;
  }
}
