import type { Order, Recorder, RunDriver, SceneDriver } from '../loop';
import { hostOf, type Host } from './host';
import { OutsideWatch } from './OutsideWatch';
import type { Session } from './Session';

/** A game emits this after each tick of a run, except in a release. The listener gets the run. */
export const TICKED = 'run-ticked';

/** Passes each call from a run's driver on to the right part of its session. */
export class SessionRecorder implements Recorder {
  private readonly run: RunDriver;
  private readonly host: Host;
  /** For the dev server and the checker. A release does without it. */
  private readonly outsideWatch?: OutsideWatch;

  constructor(private readonly session: Session) {
    this.run = session.run;
    this.host = hostOf(this.run.scene.sys.game);
    if (import.meta.env?.DEV)
      this.outsideWatch = new OutsideWatch(this.run, session.transcript.warnings);
  }

  get isFetching(): boolean {
    return this.session.relay.isFetching;
  }

  get isPausedByPlayer(): boolean {
    return this.host.isUnderScreen(this.run);
  }

  observe(name: string, live: string): string {
    return this.session.observed.read(name, live);
  }

  setUp(driver: SceneDriver, step: string): void {
    this.session.fields.setUp(driver.scene);
    this.session.listeners.setUp(driver.scene);
    if (step === 'create') this.session.repeatLoad(driver);
  }

  swapState(): void {
    this.session.randomness.swap();
    this.outsideWatch?.compare();
  }

  idle(): void {
    const { run, session } = this;
    if (run.loading) return run.drivers.forEach((driver) => session.repeatLoad(driver));
    session.transcript.noteLevel();
    session.catchUp();
    this.outsideWatch?.remember();
  }

  drawing(isOver: boolean): void {
    if (isOver) this.outsideWatch?.remember();
    else this.outsideWatch?.compare();
  }

  poll(ticking: boolean): void {
    if (!ticking) this.outsideWatch?.frame();
    this.session.poll(ticking);
  }

  beforeTick(driver: SceneDriver): void {
    this.session.devices.beforeTick(driver);
  }

  /** Called as each of the run's scenes ends its step. */
  addToChecksum(driver: SceneDriver): void {
    const { checksum } = this.session.transcript;
    checksum.addScene(driver.scene);
    // Format 1 has a checksum of its own, which knows only the first scene.
    const replayed = this.session.playback?.checksum ?? checksum;
    if (replayed === checksum || driver !== this.run.first) return;
    replayed.addScene(driver.scene);
    replayed.finish(driver.tick);
  }

  afterStep(): void {
    const { run, session } = this;
    if (run.ended) return;
    session.transcript.checksum.finish(run.tick);
    this.outsideWatch?.ticked();
    if (session.playback?.differs) session.diverge();
    if (import.meta.env?.DEV) run.scene.sys.game.events.emit(TICKED, run);
  }

  order(driver: SceneDriver, order: Order, value: unknown): void {
    this.session.orders.offer(driver, order, value);
  }

  admits({ scene }: SceneDriver): boolean {
    const { playback, transcript } = this.session;
    return !playback || !transcript.start.beside.includes(scene.sys.settings.key);
  }

  end(): void {
    this.session.end();
  }
}
