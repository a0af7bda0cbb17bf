import type { Level } from '../systems/levels';
import type { FixedStepScene } from '../systems/loop';
import type { Player } from './Player';

/** What entities may ask of the scene they live in. */
export interface World extends FixedStepScene {
  level: Level;
  /** Not there yet while entities are being constructed. Use it in `update`. */
  player: Player;
  outcome: 'playing' | 'won' | 'lost';
  win(): void;
  lose(): void;
}
