import { Exit } from './Exit';
import { Player } from './Player';

export { Player };

/** An object's class in Tiled, and the entity it becomes. A new kind is one file and one line. */
export const entities = {
  exit: Exit,
  player: Player,
};
