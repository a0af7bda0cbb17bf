import type { Box, Neighbour } from '../../src/systems/kit/levels/index.ts';
import type { Files } from './files.ts';
import type { Images } from './images.ts';
import type { Placed } from './layers.ts';
import type { TiledMap, WholeObject } from './map.ts';
import type { Properties } from './properties.ts';
import type { Tilesets } from './tilesets.ts';

/** What a reader hands to the builder: a map with its cells decoded and its objects whole. */
export interface Draft {
  files: Files;
  map: TiledMap;
  layers: Placed[];
  images: Images;
  tilesets: Tilesets;
  properties: Properties;
  /** Where a level does not end with its last cell. */
  bounds?: Box;
  neighbours: Neighbour[];
  /** How to make walls in this editor, for the warning that there are none. */
  wallsAdvice: string;
  /** How 0.1.0 read what has since been corrected. Ghosts and replays hold the hash of that. */
  firstReading?: { properties: Properties; objects: Map<WholeObject, WholeObject> };
}
