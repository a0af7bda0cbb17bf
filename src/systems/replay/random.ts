// Inside a run, Math.random draws from the run's own seeded stream. All of Phaser's helpers use it.
import Phaser from 'phaser';
import { Run } from '../loop';
import { generatorState } from './internals';

const { RandomDataGenerator } = Phaser.Math;
const STREAMS = ['Math.random', 'particles', 'shake'] as const;
type Stream = (typeof STREAMS)[number];

const streams = new WeakMap<Run, Map<Stream | undefined, Phaser.Math.RandomDataGenerator>>();
let inUse: Stream | undefined = 'Math.random';

const native = Math.random;
Math.random = () => (Run.inside && streams.get(Run.inside)?.get(inUse)?.frac()) ?? native();

// A setting or a missing HUD may leave these out, which must not move the stream that play reads.
// Effects have streams of their own, since a game may wait for one to end.
const { GameObjectFactory, GameObjectCreator, Particles } = Phaser.GameObjects;
const FOR_SHOW: [object, string, Stream?][] = [
  [Particles.ParticleEmitter.prototype, 'preUpdate', 'particles'],
  [Particles.ParticleEmitter.prototype, 'emitParticle', 'particles'],
  [Phaser.Cameras.Scene2D.Effects.Shake.prototype, 'update', 'shake'],
  [GameObjectFactory.prototype, 'text'], // for its texture's key
  [GameObjectCreator.prototype, 'text'],
];
for (const [owner, name, stream] of FOR_SHOW) {
  const method: (...args: unknown[]) => unknown = Reflect.get(owner, name);
  Reflect.set(owner, name, function (this: object, ...args: unknown[]) {
    const outer = inUse;
    inUse = stream;
    try {
      return method.apply(this, args);
    } finally {
      inUse = outer;
    }
  });
}

// A generator that is given no seed takes one from the wall clock.
Phaser.Math.RandomDataGenerator = new Proxy(RandomDataGenerator, {
  construct: (stock, [seeds = [`${Math.random()}`]], kind) =>
    Reflect.construct(stock, [seeds], kind),
});

// `new Text` and tile sprites draw their texture's key from the stream, so a second playing repeats it.
const { addCanvas } = Phaser.Textures.TextureManager.prototype;
Phaser.Textures.TextureManager.prototype.addCanvas = function (key, ...rest) {
  const repeated = /^[\da-f-]{36}$/.test(key) && this.exists(key);
  return addCanvas.call(this, repeated ? key + native() : key, ...rest);
};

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
    streams.set(run, new Map(STREAMS.map((name) => [name, new RandomDataGenerator([name, seed])])));
    this.spare.sow(['RND', seed]);
    this.rnd = this.spare.state(recorded ?? (isSeeded ? undefined : this.sharedAtStart));
  }

  swap(): void {
    const [a, b] = [generatorState(this.shared), generatorState(this.spare)];
    for (const word of ['c', 's0', 's1', 's2'] as const) [a[word], b[word]] = [b[word], a[word]];
  }

  /** The next run carries on from this one's draws, unless something outside has used RND meanwhile. */
  handBack(isInside: boolean): void {
    const [outer, own] = isInside ? [this.spare, this.shared] : [this.shared, this.spare];
    if (outer.state() === this.sharedAtStart) outer.state(own.state());
  }
}
