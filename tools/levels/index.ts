// A reader for each editor makes a draft of a level, and one builder makes that into what ships.
import path from 'node:path';
import { build, type ConvertedLevel } from './build.ts';
import { readLdtk } from './ldtk/index.ts';
import { readTiled } from './tiled/index.ts';

export { isLdtkFile, isLdtkLeftover, ldtkLevelNames } from './ldtk/project.ts';
export { isEditorsMap, isMapFile, ruleMaps } from './tiled/maps.ts';

/**
 * Converts a map in any form that Tiled saves, or the level of an LDtk project that has this
 * `identifier`. `renamed` has the game's name for each of the project's levels that does not go by
 * its identifier. Bad input throws an error worded for the owner.
 */
export async function convertLevel(
  file: string,
  assetsDir: string,
  identifier?: string,
  renamed = new Map<string, string>(),
): Promise<ConvertedLevel> {
  const whole = path.resolve(file);
  return build(
    await (identifier ? readLdtk(whole, identifier, renamed) : readTiled(whole, assetsDir)),
  );
}
