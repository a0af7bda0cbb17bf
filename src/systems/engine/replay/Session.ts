import { RunDriver, type SceneDriver } from '../loop';
import type { Channel } from './Channel';
import { Devices } from './devices';
import { describeDivergence } from './divergence';
import { awaitReactions } from './reactions';
import type { Kind, Recording, Replay } from './format';
import { Arrivals } from './Arrivals';
import { SceneFields } from './SceneFields';
import { SetUpListeners } from './SetUpListeners';
import { SharedThings } from './SharedThings';
import { Observed } from './Observed';
import { Orders } from './Orders';
import { Playback } from './Playback';
import { Randomness } from './random';
import { Relay } from './Relay';
import { copyRegistry, setRegistry } from './start';
import { strangersReplay } from './strangers';
import { Transcript } from './Transcript';
import { Uses } from './Uses';
import { recordTuning } from './tuning';

const sessions = new WeakMap<RunDriver, Session>();

/** The session of a run. Every run has one, if the game has the Replayer plugin. */
export const sessionOf = (run: RunDriver): Session | undefined => sessions.get(run);

/** The session of the run whose own code is running now, if any. */
export const sessionInside = (): Session | undefined =>
  RunDriver.inside && sessions.get(RunDriver.inside);

/**
 * Stands between a run and everything outside it. All input goes through `send`, which records it
 * and delivers it. During a playback, live input is ignored, and the replay's input is delivered in
 * its place.
 */
export class Session {
  readonly channels: Record<string, Channel> = {};
  readonly observed: Observed = new Observed(() => {
    const replay = this.playback?.replay;
    const recorded = replay && (replay.version === 1 ? {} : replay.observed);
    return { tick: this.run.tick, recorded };
  });
  readonly transcript: Transcript;
  readonly devices: Devices;
  readonly orders = new Orders(this);
  readonly fields = new SceneFields(this);
  readonly listeners = new SetUpListeners(this);
  readonly shared: SharedThings;
  readonly arrivals = new Arrivals(this);
  readonly relay = new Relay(this);
  readonly randomness: Randomness;
  readonly uses = new Uses();
  /** It plays someone else's replay, and stands still at the end of that. */
  readonly isStrangers: boolean;
  /**
   * The replay that the run began with. It stays after `playback` is cleared, so that a divergence
   * can still be described.
   */
  readonly played?: Playback;
  playback?: Playback;
  divergence = '';

  /** Input that came while a scene was loading. */
  private readonly waiting: (() => void)[] = [];
  private readonly registryBefore: Recording['registry'];
  private opening = true;
  private delivering: boolean | 'load' = false;

  constructor(
    readonly run: RunDriver,
    data: unknown,
    replay?: Replay,
  ) {
    const { game } = run.scene.sys;
    const recorded = replay?.version === 1 ? undefined : replay;
    this.registryBefore = copyRegistry(game);
    this.isStrangers = replay !== undefined && replay === strangersReplay();
    // A HUD may need what a shared run has left out, so the viewer's own stands in for that.
    const own = Object.entries(this.registryBefore).filter(([name]) =>
      recorded?.withheld?.includes(name),
    );
    if (recorded) setRegistry(game, { ...Object.fromEntries(own), ...recorded.registry });
    this.transcript = new Transcript(this, data, recorded);
    this.randomness = new Randomness(run, recorded?.rnd);
    this.played = this.playback = replay && new Playback(replay, run, this.transcript.checksum);
    this.shared = new SharedThings(this);
    this.channels.arrival = this.arrivals;
    this.channels.order = this.orders;
    this.channels.event = this.relay;
    this.devices = new Devices(this);
    sessions.set(run, this);
    if (import.meta.env?.DEV) recordTuning(this);
  }

  /** What earlier play has left in the run's scenes that a replay cannot hold. */
  get unrecorded(): string[] {
    return [...this.fields.unrecorded, ...this.listeners.unrecorded];
  }

  /** Records the state of the input devices, before the first scene starts. */
  open(): void {
    this.shared.open();
    this.poll(true);
    for (let input; (input = this.playback?.take(-1));) this.deliver(input.kind, input.values);
    this.opening = false;
  }

  /** Has each channel send whatever has changed. */
  poll(ticking: boolean): void {
    if (this.playback) return;
    if (this.run.tick === 0) this.transcript.noteScenesBeside();
    for (const channel of Object.values(this.channels)) channel.poll?.(ticking);
  }

  /**
   * Records something that earlier play has left behind, and returns it. In a playback, it returns
   * what was recorded. An empty text means that there is nothing, and is not recorded.
   */
  found(name: string, live: string): string {
    const isThere = this.playback ? this.observed.isRecorded(name) : live !== '';
    return isThere ? this.observed.read(name, live) : '';
  }

  /**
   * Records and delivers one live input. It does nothing during a playback. The values must be
   * whole numbers.
   */
  send(kind: Kind, values: number[] = [], live?: object): void {
    if (this.playback) return;
    // A replay cannot know how long a load took, so nothing may reach the run during one.
    if (this.run.loading && !this.opening) this.waiting.push(() => this.send(kind, values));
    else this.deliver(kind, values, live);
  }

  deliver(kind: Kind, values: number[], live?: object): void {
    const { run, opening } = this;
    const [name, ...details] = kind;
    const channel = this.channels[name];
    if (!channel) throw new Error(`The replay has "${name}" input, which this game does not read.`);
    this.note(kind, values);
    const deliver = (): void => channel.deliver(details as never, values, live as never);
    if (opening) deliver();
    else run.act(deliver);
  }

  note(kind: Kind, values: number[]): void {
    if (!this.run.ended)
      this.transcript.add({ tick: this.opening ? -1 : this.run.tick, kind, values });
  }

  /** Delivers what came during a load, or what the replay has up to this tick. */
  catchUp(): void {
    if (this.delivering) return;
    this.delivering = true;
    try {
      this.deliverWhatIsDue();
    } finally {
      this.delivering = false;
    }
  }

  /**
   * Gives a loading scene the steps and the files' arrivals that were recorded, however long the
   * load takes this time.
   */
  repeatLoad({ scene, created }: SceneDriver): void {
    if (created || this.delivering === 'load') return;
    const before = this.delivering;
    this.delivering = 'load';
    for (let input; (input = this.playback?.nextOfLoad(scene.sys.settings.key));) {
      if (this.arrivals.isEarly(input.kind)) break;
      this.playback!.take(input.tick);
      this.deliver(input.kind, input.values);
    }
    this.delivering = before;
  }

  /** Gives the player control. The recording goes on. */
  stopPlaying(): void {
    if (!this.playback) return;
    if (this.isStrangers) return this.run.drivers.forEach((driver) => this.run.hold(driver, true));
    this.playback = undefined;
    for (const channel of Object.values(this.channels)) channel.takeOver?.();
  }

  diverge(): void {
    this.divergence ||= describeDivergence(this);
  }

  end(): void {
    this.transcript.endedAt = this.run.tick;
    this.listeners.end();
    this.randomness.handBack(RunDriver.inside === this.run);
    // If a playback is left half-way, the player gets back the registry and the fields that they
    // had before it.
    if (this.playback) {
      setRegistry(this.run.scene.sys.game, this.registryBefore);
      this.fields.giveBack();
      this.shared.giveBack();
      this.run.time.clear();
    }
    this.playback = undefined;
  }

  private deliverWhatIsDue(): void {
    const { run } = this;
    this.relay.flush();
    while (!run.loading && this.waiting.length > 0) this.waiting.shift()!();
    for (let input; !run.loading && (input = this.playback?.take(this.playback.tick));) {
      this.deliver(input.kind, input.values);
    }
    if (run.loading || !this.playback?.isOver) return;
    awaitReactions(run.scene.sys.game);
    this.stopPlaying();
  }
}
