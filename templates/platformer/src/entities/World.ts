import type { Level } from '../systems/levels';
import type { FixedStepScene } from '../systems/loop';
import type { Point } from './Entity';
import type { Player } from './Player';

/** What entities may ask of the scene they live in. */
export interface World extends FixedStepScene {
  level: Level;
  /** Not there yet while entities are being constructed. Use it in `update`. */
  player: Player;
  /** Where the player comes back to. */
  checkpoint: { level: string; at?: Point };
  outcome: 'playing' | 'won' | 'lost';
  enter(room: string): void;
  say(line: string): void;
  win(): void;
  lose(): void;
}
