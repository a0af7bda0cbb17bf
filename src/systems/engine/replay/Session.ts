import Phaser from 'phaser';
import { Run, type Loop, type Order, type Recorder } from '../loop';
import { Checksum } from './Checksum';
import { Devices } from './devices';
import {
  CHECK_EVERY,
  FORMAT,
  VERSION,
  type Input,
  type Kind,
  type Recording,
  type Replay,
} from './format';
import { awaitEchoes } from './echoes';
import { host } from './host';
import { isSameLevel } from './levelVersion';
import { Leftovers } from './Leftovers';
import { Observed } from './Observed';
import { Orders } from './Orders';
import { OutsideWatch } from './OutsideWatch';
import { Playback } from './Playback';
import { Randomness } from './random';
import { Relay } from './Relay';
import { copyData, copyRegistry, setRegistry } from './start';
import { changedVariables, KEPT_OUTSIDE } from './rules';
import { writeTape } from './tape';

/** One way in to a run. It sends what happens, and is given that back, live or from a replay. */
export interface Channel {
  /** `live` is the browser's own event, when there is one. */
  deliver(details: never, values: number[], live?: never): void;
  /** Sends whatever has changed. */
  poll?(ticking: boolean): void;
  /** False leaves an input out of the recording, as when the run has never looked at its kind. */
  isUsed?(details: never, input: Input): boolean;
  /** True if this input undoes all that its channel's last one did, and nothing has seen that. */
  replaces?(kind: Kind, last: Kind): boolean;
  /** The player takes over from a replay. */
  takeOver?(): void;
}

/**
 * Stands between a run and everything outside it. All input goes through `send`, which notes it
 * and delivers it. A playback shuts the live input out and sends the replay's, by the same way.
 */
export class Session implements Recorder {
  readonly channels: Record<string, Channel> = {};
  readonly observed: Observed = new Observed(() => {
    const replay = this.playback?.replay;
    const recorded = replay && (replay.version === 1 ? {} : replay.observed);
    return { tick: this.run.tick, recorded };
  });
  readonly checksum = new Checksum(VERSION);
  /** Rules that the run has been seen to break. */
  readonly warnings = new Set<string>();
  readonly devices: Devices;
  readonly leftovers = new Leftovers(this);
  readonly relay = new Relay(this);
  readonly randomness: Randomness;
  /** The replay that the run began with. It stays, for the checker, when `playback` is over. */
  readonly played?: Playback;
  playback?: Playback;
  divergence = '';

  private readonly start: Pick<
    Recording,
    'scene' | 'data' | 'seed' | 'rate' | 'registry' | 'beside' | 'time'
  >;
  private readonly orders = new Orders(this);
  private readonly inputs: Input[] = [];
  private readonly waiting: (() => void)[] = [];
  /** For the dev server and the checker. A release does without it. */
  private readonly outsideWatch?: OutsideWatch;
  private readonly registryBefore: Recording['registry'];
  private readonly kept = import.meta.env?.DEV ? changedVariables() : [];
  private levelHash?: string;
  /** Scenes that it launched may tick on after this. */
  private endedAt?: number;
  private opening = true;
  private delivering: boolean | 'load' = false;

  constructor(
    readonly run: Run,
    data: unknown,
    replay?: Replay,
  ) {
    const { scene, seed, rate } = run.first;
    const { game, settings } = scene.sys;
    const recorded = replay?.version === 1 ? undefined : replay;
    this.registryBefore = copyRegistry(game);
    if (recorded) setRegistry(game, recorded.registry);
    const lose = (where: string) => (name: string) =>
      this.warn(`"${name}" in ${where} is not plain data, so a replay lacks it. ${KEPT_OUTSIDE}`);
    this.start = {
      scene: settings.key,
      data: copyData(data, lose(`the start data of ${settings.key}`)),
      seed,
      rate,
      time: run.time.start ?? undefined,
      registry: copyRegistry(game, lose('the registry')),
      beside: recorded?.beside ?? [],
    };
    for (const warning of recorded?.warnings ?? []) this.warn(warning);
    this.randomness = new Randomness(run, recorded?.rnd);
    if (import.meta.env?.DEV) this.outsideWatch = new OutsideWatch(run, this.warnings);
    this.played = this.playback = replay && new Playback(replay, run, this.checksum);
    this.channels.order = this.orders;
    this.channels.event = this.relay;
    this.devices = new Devices(this);
  }

  /** Takes in how the devices stand, before the first scene starts. */
  open(): void {
    if (!this.playback) this.poll(true);
    for (let input; (input = this.playback?.take(-1));) this.deliver(input.kind, input.values);
    this.opening = false;
  }

  get isFetching(): boolean {
    return this.relay.isFetching;
  }

  observe(name: string, live: string): string {
    return this.observed.read(name, live);
  }

  setUp(loop: Loop, step: string): void {
    this.leftovers.setUp(loop);
    if (step === 'create') this.repeatLoadSteps(loop);
  }

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  /** For live input. Values are whole numbers. */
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
    if (this.run.ended) return;
    const { inputs } = this;
    const channel = this.channels[kind[0]];
    if (channel.replaces) {
      const last = inputs.findLastIndex((input) => input.kind[0] === kind[0]);
      if (last >= 0 && channel.replaces(kind, inputs[last].kind)) inputs.splice(last, 1);
    }
    inputs.push({ tick: this.opening ? -1 : this.run.tick, kind, values });
  }

  /** Gives the player control. The recording goes on. */
  stopPlaying(): void {
    if (!this.playback) return;
    this.playback = undefined;
    for (const channel of Object.values(this.channels)) channel.takeOver?.();
  }

  diverge(): void {
    if (this.divergence) return;
    const { tick, replay } = this.played!;
    const from = Math.max(Math.ceil(tick / CHECK_EVERY) - 1, 0) * CHECK_EVERY;
    const same = isSameLevel(replay.levelHash, this.levelHash);
    const recorded = (replay.version !== 1 && replay.kept) || [];
    const phaser = (replay.version !== 1 && replay.phaser) || '3.90.0';
    const suspects = [
      ...new Set([...recorded, ...changedVariables(), ...this.leftovers.staleListeners]),
    ];
    this.divergence =
      `Diverged between ticks ${from} and ${tick}. ` +
      `The ${this.run.joined > this.run.loops.length ? 'first ' : ''}level has ${same ? 'not changed' : 'changed'} since it was recorded.` +
      (phaser === Phaser.VERSION
        ? ''
        : ` It is from Phaser ${phaser}, and this is ${Phaser.VERSION}.`) +
      (same && suspects.length > 0
        ? ` These outlive a run: ${suspects.join('; ')}. ${KEPT_OUTSIDE}`
        : '');
  }

  recording(): Recording {
    const { run, checksum } = this;
    const kept = [...this.kept, ...this.leftovers.staleListeners];
    const isUsed = (input: Input): boolean => {
      const [channel, ...details] = input.kind;
      return this.channels[channel].isUsed?.(details as never, input) ?? true;
    };
    return structuredClone({
      format: FORMAT,
      version: VERSION,
      game: run.first.scene.sys.game.registry.get('gameId') ?? '',
      phaser: Phaser.VERSION,
      ...this.start,
      levelHash: this.levelHash ?? '',
      ticks: this.endedAt ?? run.tick,
      outcome: host.outcomeOf(run.scene),
      warnings: [...this.warnings],
      ...(kept.length > 0 && { kept }),
      rnd: this.randomness.rnd,
      observed: this.observed.noted,
      input: writeTape(this.inputs.filter(isUsed)),
      checksums: checksum.checksums,
      last: checksum.last,
    });
  }

  /** Called as each of the run's scenes ends its step. */
  addToChecksum(loop: Loop): void {
    const legacy = this.playback?.checksum;
    this.checksum.addScene(loop.scene);
    if (legacy && legacy !== this.checksum && loop === this.run.first) {
      legacy.addScene(loop.scene);
      legacy.finish(loop.tick);
    }
  }

  swapState(): void {
    this.randomness.swap();
    this.outsideWatch?.compare();
  }

  idle(): void {
    const { run } = this;
    if (run.loading) return run.loops.forEach((loop) => this.repeatLoadSteps(loop));
    this.levelHash ??= host.levelHashOf(run.scene) ?? '';
    if (!this.delivering) {
      this.delivering = true;
      try {
        this.catchUp();
      } finally {
        this.delivering = false;
      }
    }
    this.outsideWatch?.remember();
  }

  drawing(isOver: boolean): void {
    if (isOver) this.outsideWatch?.remember();
    else this.outsideWatch?.compare();
  }

  poll(ticking: boolean): void {
    if (!ticking) this.outsideWatch?.frame();
    if (this.playback) return;
    if (this.run.tick === 0) this.start.beside = this.leftOver();
    for (const channel of Object.values(this.channels)) channel.poll?.(ticking);
  }

  beforeTick(loop: Loop): void {
    this.devices.beforeTick(loop);
  }

  afterStep(): void {
    if (this.run.ended) return;
    this.checksum.finish(this.run.tick);
    this.outsideWatch?.ticked();
    if (this.playback?.differs) this.diverge();
  }

  order(loop: Loop, order: Order, value: unknown): void {
    this.orders.offer(loop, order, value);
  }

  admits({ scene }: Loop): boolean {
    return !this.playback || !this.start.beside.includes(scene.sys.settings.key);
  }

  end(): void {
    this.endedAt = this.run.tick;
    this.leftovers.end();
    this.randomness.handBack(Run.inside === this.run);
    // A replay that is left half-way must leave nothing of its own to the player.
    if (this.playback) {
      setRegistry(this.run.scene.sys.game, this.registryBefore);
      this.leftovers.giveBack();
      this.run.time.clear();
    }
    this.playback = undefined;
  }

  /** However long the load takes now, a replay's scene takes the steps that it took then. */
  private repeatLoadSteps({ scene, created }: Loop): void {
    if (created || this.delivering === 'load') return;
    const before = this.delivering;
    this.delivering = 'load';
    for (let input; (input = this.playback?.takeLoadStep(scene.sys.settings.key));) {
      this.deliver(input.kind, input.values);
    }
    this.delivering = before;
  }

  /** Delivers what came during a load, or what the replay has up to this tick. */
  private catchUp(): void {
    const { run } = this;
    this.relay.flush();
    while (!run.loading && this.waiting.length > 0) this.waiting.shift()!();
    for (let input; !run.loading && (input = this.playback?.take(this.playback.tick));) {
      this.deliver(input.kind, input.values);
    }
    if (run.loading || !this.playback?.isOver) return;
    awaitEchoes(run.scene.sys.game);
    this.stopPlaying();
  }

  /** Scenes that an earlier run launched, and that this one has not launched again. */
  private leftOver(): string[] {
    return Run.of(this.run.scene.sys.game)
      .filter(({ ended }) => ended)
      .flatMap(({ loops }) => loops.map(({ scene }) => scene.sys))
      .filter((sys) => sys.isActive())
      .map(({ settings }) => settings.key);
  }
}

/** The session of the run whose own code is running now, if any. */
export function sessionInside(): Session | undefined {
  const recorder = Run.inside?.recorder;
  return recorder instanceof Session ? recorder : undefined;
}
