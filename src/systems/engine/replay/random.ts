import Phaser from 'phaser';
import { RunDriver } from '../loop';
import { generatorState, hooks, STREAMS, type Stream } from '../patches';

const { RandomDataGenerator } = Phaser.Math;

const streams = new WeakMap<RunDriver, Map<Stream, Phaser.Math.RandomDataGenerator>>();

/** A run's random streams: those behind Math.random, and its own copy of Phaser.Math.RND. */
export class Randomness {
  /** RND as the run found it. A game may have sown it. */
  readonly rnd: string;
  private readonly shared = Phaser.Math.RND;
  private readonly sharedAtStart = this.shared.state();
  /** Holds whichever of the two states is not in RND now. */
  private readonly swappedOut = new RandomDataGenerator(['']);

  private readonly painting = new Map<string, () => void>();

  constructor(
    private readonly run: RunDriver,
    recorded?: string,
  ) {
    const { seed, isSeeded } = run.first;
    hooks.random ??= (stream) =>
      RunDriver.inside && streams.get(RunDriver.inside)?.get(stream)!.frac();
    streams.set(run, new Map(STREAMS.map((name) => [name, new RandomDataGenerator([name, seed])])));
    this.swappedOut.sow(['RND', seed]);
    this.rnd = this.swappedOut.state(recorded ?? (isSeeded ? undefined : this.sharedAtStart));
  }

  /**
   * Code under `if (!textures.exists(key))` runs only the first time in a page, so a replay may
   * skip it. The random numbers that it draws must not count. This notes the generators' states,
   * and `painted` puts them back.
   */
  foundMissing(key: string): void {
    const { run, painting } = this;
    if (painting.has(key) || !run.features.freePainting) return;
    const generators = [streams.get(run)!.get('Math.random')!, this.shared, run.acting.loop.rng];
    const states = generators.map((generator) => ({ ...generatorState(generator) }));
    painting.set(key, () =>
      generators.forEach((generator, i) => Object.assign(generator, states[i])),
    );
  }

  painted(key: string): void {
    this.painting.get(key)?.();
  }

  swap(): void {
    if (this.painting.size > 0) this.painting.clear();
    const a = generatorState(this.shared);
    const b = generatorState(this.swappedOut);
    const { c, s0, s1, s2 } = a;
    ({ c: a.c, s0: a.s0, s1: a.s1, s2: a.s2 } = b);
    ({ c: b.c, s0: b.s0, s1: b.s1, s2: b.s2 } = { c, s0, s1, s2 });
  }

  /**
   * Leaves RND in the state that this run has brought it to, unless code outside the run has used
   * RND meanwhile.
   */
  handBack(isInside: boolean): void {
    const [outer, own] = isInside ? [this.swappedOut, this.shared] : [this.shared, this.swappedOut];
    if (outer.state() === this.sharedAtStart) outer.state(own.state());
  }
}
