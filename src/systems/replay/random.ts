import Phaser from 'phaser';
import { Run } from '../loop';
import { hooks, STREAMS, type Stream } from '../patches/hooks';
import { generatorState } from './internals';

const { RandomDataGenerator } = Phaser.Math;

const streams = new WeakMap<Run, Map<Stream, Phaser.Math.RandomDataGenerator>>();
let repeats = 0;

/** `new Text` and tile sprites draw their texture's key from the stream, so a second playing repeats it. */
export function allowRepeatedKeys(textures: Phaser.Textures.TextureManager): void {
  const { addCanvas } = textures;
  textures.addCanvas = (key, ...rest) => {
    const repeated = /^[\da-f-]{36}$/.test(key) && textures.exists(key);
    return addCanvas.call(textures, repeated ? `${key} ${repeats++}` : key, ...rest);
  };
}

/** A run's random streams: those behind Math.random, and its own copy of Phaser.Math.RND. */
export class Randomness {
  /** RND as the run found it. A game may have sown it. */
  readonly rnd: string;
  private readonly shared = Phaser.Math.RND;
  private readonly sharedAtStart = this.shared.state();
  /** Holds whichever of the two states is not in RND now. */
  private readonly spare = new RandomDataGenerator(['']);

  constructor(run: Run, recorded?: string) {
    const { seed, isSeeded } = run.first;
    hooks.random ??= (stream) => Run.inside && streams.get(Run.inside)?.get(stream)!.frac();
    streams.set(run, new Map(STREAMS.map((name) => [name, new RandomDataGenerator([name, seed])])));
    this.spare.sow(['RND', seed]);
    this.rnd = this.spare.state(recorded ?? (isSeeded ? undefined : this.sharedAtStart));
  }

  swap(): void {
    const a = generatorState(this.shared);
    const b = generatorState(this.spare);
    const { c, s0, s1, s2 } = a;
    ({ c: a.c, s0: a.s0, s1: a.s1, s2: a.s2 } = b);
    ({ c: b.c, s0: b.s0, s1: b.s1, s2: b.s2 } = { c, s0, s1, s2 });
  }

  /** The next run carries on from this one's draws, unless something outside has used RND meanwhile. */
  handBack(isInside: boolean): void {
    const [outer, own] = isInside ? [this.spare, this.shared] : [this.shared, this.spare];
    if (outer.state() === this.sharedAtStart) outer.state(own.state());
  }
}
