import { Door } from 'tickstart';
import { Beacon } from './Beacon';
import { Campfire } from './Campfire';
import { Chest } from './Chest';
import { Player } from './Player';
import { Sheep } from './Sheep';
import { Slime } from './Slime';
import { Villager } from './Villager';

export type { Player };

/** An object's class in Tiled, and the entity it becomes. A new kind is one file and one line. */
export const entities = {
  beacon: Beacon,
  campfire: Campfire,
  chest: Chest,
  door: Door,
  player: Player,
  sheep: Sheep,
  slime: Slime,
  villager: Villager,
};
