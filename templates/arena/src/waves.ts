import Phaser from 'phaser';
import { tunable } from 'tickstart';
import { Charger } from './entities/Charger';
import { Chaser } from './entities/Chaser';
import { Gunner } from './entities/Gunner';

const curve = tunable('waves', {
  chasers: { value: 6, min: 1, max: 30, step: 1 }, // in the first wave
  moreChasers: { value: 2, min: 0, max: 10, step: 1 }, // in each wave after it
  moreHealth: { value: 0.16, min: 0, max: 1, step: 0.01 }, // compounds, as upgrades do
  moreSpeed: { value: 0.05, min: 0, max: 0.3, step: 0.01 },
});

export type Kind = typeof Chaser | typeof Charger | typeof Gunner;

/** What an enemy's health and speed are multiplied by. */
export interface Strength {
  health: number;
  speed: number;
}

export interface Wave {
  /** In the order in which they come. */
  kinds: Kind[];
  /** The time between one and the next. */
  gapMs: number;
  strength: Strength;
}

/** The first wave has only chasers. Chargers join in the second, and gunners in the third. */
export function planWave(wave: number, players: number): Wave {
  const wavesDone = wave - 1;
  const many = (kind: Kind, each: number): Kind[] => Array<Kind>(each * players).fill(kind);
  const kinds = [
    ...many(Chaser, curve.chasers + curve.moreChasers * wavesDone),
    ...many(Charger, wave >= 2 ? wave : 0),
    ...many(Gunner, wave >= 3 ? Math.ceil(wave / 2) : 0),
  ];
  return {
    kinds: Phaser.Utils.Array.Shuffle(kinds),
    gapMs: (4000 + 1000 * wave) / kinds.length,
    strength: {
      health: (1 + curve.moreHealth) ** wavesDone,
      speed: 1 + curve.moreSpeed * wavesDone,
    },
  };
}
