import Phaser from 'phaser';
import { answerForLoop, divertStepListeners, hooks, STEP_EVENTS, type OwnTime } from '../patches';
import type { RunDriver } from './RunDriver';
import type { SceneDriver } from './SceneDriver';
import { Timers } from './Timers';

// A run's date is put right once a pause or a slow machine has left it this far behind.
const LAG_MS = 500;
// Code that waits in a loop for a clock would never end. So after this many reads in a tick, each moves it on.
const FREE_READS = 1000;
const READ_MS = 0.01;

const { PRE_STEP, STEP, POST_STEP, DESTROY } = Phaser.Core.Events;

/** How far each game's clocks have come, and the runs that may have something yet to do. */
const games = new WeakMap<Phaser.Game, { time: number; date: number; runs: Set<RunTime> }>();

/** What the page's clocks, timers and promises, and `game.loop`, are to a run's own code. */
export class RunTime implements OwnTime {
  /** Where its first scene's clock began. */
  readonly start: number;
  /** The furthest that any of its scenes' clocks has come. */
  latest: number;
  readonly timers = new Timers();
  /** What it has asked to hear of each of the game's steps. To it, those are its ticks. */
  readonly steps = new Phaser.Events.EventEmitter();

  private readonly game: Phaser.Game;
  private readonly shared: NonNullable<ReturnType<typeof games.get>>;
  private readonly jobs: (() => void)[] = [];
  private pacedMs = 0;
  private dateOffset = -Infinity;
  private reads = 0;
  private standingMs = 0;

  /** A run that is given its `start`, as a replay is, owes nothing to those before it. */
  constructor(
    private readonly run: RunDriver,
    start?: number,
  ) {
    const game = (this.game = run.scene.sys.game);
    const shared = (this.shared = games.get(game) ?? RunTime.serve(game));
    if (start !== undefined) {
      for (const other of shared.runs) if (other.run.ended) other.clear();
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

  /** It keeps to real time, as slomo stretches the ticks, and is recorded only where it has to jump. */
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

  /** A game that has paused as a whole has no frames either, so only the page can wake it. */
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

  /** With no ticks, as after it has paused or stopped itself, what it has left to do goes by frames. */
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

  /** Has `game.loop` and the game's step events answer a run in its own terms. */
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
