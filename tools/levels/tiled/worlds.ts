// Tiled's .world files, which lay maps side by side.
import path from 'node:path';
import * as v from 'valibot';
import type { Box, Neighbour, Point } from '../../../src/systems/kit/levels/index.ts';
import { parseDocument, validate } from '../document.ts';
import { Files } from '../files.ts';
import { number } from '../map.ts';

const worldSchema = v.object({
  maps: v.optional(
    v.array(v.object({ fileName: v.string(), x: v.optional(number, 0), y: v.optional(number, 0) })),
    [],
  ),
  patterns: v.optional(
    v.array(
      v.object({
        regexp: v.string(),
        multiplierX: v.optional(number, 1),
        multiplierY: v.optional(number, 1),
        offsetX: v.optional(number, 0),
        offsetY: v.optional(number, 0),
      }),
    ),
    [],
  ),
});

/** Where each map's origin lies, by its file. `maps` are the files that are levels. */
export function readWorld(file: string, maps: string[]): Map<string, Point> {
  const files: Files = new Files('Tiled', file);
  const world = validate(files, files.at(), worldSchema, parseDocument(files, file));
  const origins = new Map<string, Point>();
  for (const { fileName, x, y } of world.maps) {
    const map = files.find(files.at(), fileName, 'map');
    if (!maps.includes(map)) {
      files.fail(files.at(), `"${fileName}" is no level`, 'Move it to public/assets/levels');
    }
    origins.set(map, { x, y });
  }
  for (const { regexp, multiplierX, multiplierY, offsetX, offsetY } of world.patterns) {
    const pattern = compile(files, regexp);
    for (const map of maps.filter((it) => path.dirname(it) === path.dirname(file))) {
      const [, column, row] = pattern.exec(path.basename(map)) ?? [];
      if (row === undefined) continue;
      origins.set(map, { x: +column * multiplierX + offsetX, y: +row * multiplierY + offsetY });
    }
  }
  if (origins.size === 0 && world.patterns.length > 0) {
    const cure = 'Its two groups must find the column and the row in the name of a file';
    files.fail(files.at(), 'its "regexp" fits no map beside it', cure);
  }
  return origins;
}

function compile(files: Files, regexp: string): RegExp {
  try {
    return new RegExp(regexp);
  } catch (error) {
    files.fail(files.at(), (error as Error).message, 'Correct its "regexp"');
  }
}

/** The other map, if it touches or overlaps these bounds. */
export function asNeighbour(own: Box, other: Box & { name: string }): Neighbour[] {
  const west = own.x - other.x - other.width;
  const east = other.x - own.x - own.width;
  const north = own.y - other.y - other.height;
  const south = other.y - own.y - own.height;
  if (Math.max(west, east, north, south) > 0) return [];
  const side = (!north ? 'n' : !south ? 's' : '') + (!west ? 'w' : !east ? 'e' : '');
  return [{ ...other, side: side || 'o' }];
}
