import { Bat } from './Bat';
import { Beetle } from './Beetle';
import { Checkpoint } from './Checkpoint';
import { Coin } from './Coin';
import { Door } from './Door';
import { Lift } from './Lift';
import { Owl } from './Owl';
import { Player } from './Player';
import { Star } from './Star';

export { Player };

/** An object's class in Tiled, and the entity it becomes. A new kind is one file and one line. */
export const entities = {
  bat: Bat,
  beetle: Beetle,
  checkpoint: Checkpoint,
  coin: Coin,
  door: Door,
  lift: Lift,
  owl: Owl,
  player: Player,
  star: Star,
};
