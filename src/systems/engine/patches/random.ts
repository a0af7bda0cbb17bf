import Phaser from 'phaser';
import { hooks, type Stream } from './hooks';
import { wrap } from './wrap';

/** The generator's public state() is a string, too slow to make on every tick. */
export function generatorState(
  generator: Phaser.Math.RandomDataGenerator,
): Record<'c' | 's0' | 's1' | 's2', number> {
  return generator as unknown as Record<string, number>;
}

/** Inside a run, Math.random draws from the run's own seeded stream. All of Phaser's helpers use it. */
export function patchRandom(): void {
  let inUse: Stream | undefined = 'Math.random';
  const { random } = Math;
  Math.random = () => (inUse && hooks.random?.(inUse)) ?? random();

  // These methods draw random numbers too, but a setting or a missing HUD may skip them. So they
  // must not draw from the stream that play reads. Particles and shakes have seeded streams of
  // their own, since a game may wait for one to end.
  const { GameObjectFactory, GameObjectCreator, Particles } = Phaser.GameObjects;
  const forShow: [object, string, Stream?][] = [
    [Particles.ParticleEmitter.prototype, 'preUpdate', 'particles'],
    [Particles.ParticleEmitter.prototype, 'emitParticle', 'particles'],
    [Phaser.Cameras.Scene2D.Effects.Shake.prototype, 'update', 'shake'],
    [GameObjectFactory.prototype, 'text'], // for its texture's key
    [GameObjectCreator.prototype, 'text'],
  ];
  for (const [owner, name, stream] of forShow) {
    wrap(owner, name, (_, stock) => {
      const outer = inUse;
      inUse = stream;
      try {
        return stock();
      } finally {
        inUse = outer;
      }
    });
  }

  // A generator that is given no seed takes one from the wall clock.
  Phaser.Math.RandomDataGenerator = new Proxy(Phaser.Math.RandomDataGenerator, {
    construct: (stock, [seeds = [`${Math.random()}`]], kind) =>
      Reflect.construct(stock, [seeds], kind),
  });
}
