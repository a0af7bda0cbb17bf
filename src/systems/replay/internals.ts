// Every private part of Phaser 3.90 that replays touch. A test fails if one moves.
import type Phaser from 'phaser';

/** The generator's public state() is a string, too slow to make on every tick. */
export function generatorState(
  generator: Phaser.Math.RandomDataGenerator,
): Record<'c' | 's0' | 's1' | 's2', number> {
  return generator as unknown as Record<string, number>;
}
