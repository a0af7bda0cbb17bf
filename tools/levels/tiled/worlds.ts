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
    if (!origins.has(map)) origins.set(map, { x, y });
  }
  // As in Tiled, a map lies where it is first named, and entries come before patterns.
  for (const { regexp, multiplierX, multiplierY, offsetX, offsetY } of world.patterns) {
    const pattern = compile(files, regexp);
    for (const map of maps.filter((it) => path.dirname(it) === path.dirname(file))) {
      const [, column, row] = pattern.exec(path.basename(map)) ?? [];
      if (row === undefined || origins.has(map)) continue;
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

/**
 * The other map, if it touches or overlaps these bounds. One that misses them by less than a tile
 * was meant to touch, and is moved up to them.
 */
export function asNeighbour(own: Box, other: Box & { name: string }, tile: number): Neighbour[] {
  const west = own.x - other.x - other.width;
  const east = other.x - own.x - own.width;
  const north = own.y - other.y - other.height;
  const south = other.y - own.y - own.height;
  const gap = Math.max(west, east, north, south);
  if (gap >= tile) return [];
  const side =
    (north >= 0 ? 'n' : south >= 0 ? 's' : '') + (west >= 0 ? 'w' : east >= 0 ? 'e' : '');
  if (gap <= 0) return [{ ...other, side: side || 'o' }];
  const x = other.x + Math.max(west, 0) - Math.max(east, 0);
  const y = other.y + Math.max(north, 0) - Math.max(south, 0);
  return [{ ...other, x, y, side, isBridged: true }];
}
