import { Crate } from './Crate';
import { Exit } from './Exit';
import { Gate } from './Gate';
import { Gem } from './Gem';
import { Plate } from './Plate';
import { Player } from './Player';
import { Saw } from './Saw';
import { Sign } from './Sign';
import { Turret } from './Turret';

export { Player };

/** An object's class in Tiled, and the entity it becomes. A new kind is one file and one line. */
export const entities = {
  crate: Crate,
  exit: Exit,
  gate: Gate,
  gem: Gem,
  plate: Plate,
  player: Player,
  saw: Saw,
  sign: Sign,
  turret: Turret,
};
