import type { Box, PlannedTiles } from '../../src/systems/levels/plan.ts';
import { DIAGONAL, FLIP_X, FLIP_Y, forEachCell, GID, HEX_120 } from './cells.ts';
import type { Files } from './files.ts';
import type { MapGrid } from './grid.ts';
import type { Placed } from './layers.ts';
import type { Properties } from './properties.ts';
import type { TiledMap, TileLayer } from './map.ts';
import type { Tilesets } from './tilesets.ts';

/** Phaser keeps an object for each tile, so past this many a level is slow to start. */
const HEAVY_TILE_COUNT = 1_000_000;

/** Checks every tile, and finds the block of cells that the map covers. */
export function planTileLayers(
  files: Files,
  map: TiledMap,
  grid: MapGrid,
  tilesets: Tilesets,
  properties: Properties,
  layers: Placed<TileLayer>[],
): { tileLayers: PlannedTiles[]; area: Box } {
  let [left, top, right, bottom, count] = [Infinity, Infinity, -Infinity, -Infinity, 0];

  const tileLayers = layers.map(({ layer, place, offset, look, solid, groups }): PlannedTiles => {
    const { startx = 0, starty = 0 } = layer;
    const turned: PlannedTiles['turned'] = [];
    forEachCell(layer, (cell, column, row) => {
      const gid = cell & GID;
      if (!gid) return 0;
      if (!tilesets.used.has(gid)) {
        tilesets.use(gid, () => ({
          ...place,
          part: `${place.part}, column ${column}, row ${row}`,
        }));
      }
      if (map.orientation === 'hexagonal' && cell & (DIAGONAL | HEX_120)) {
        const angle = (cell & DIAGONAL ? 60 : 0) + (cell & HEX_120 ? 120 : 0);
        turned.push([column - startx, row - starty, angle, !!(cell & FLIP_X), !!(cell & FLIP_Y)]);
      }
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
      count++;
      return (cell & ~HEX_120) >>> 0; // Phaser's parser throws on this flag
    });

    // A parallax layer has no one place in the world to collide at.
    const collides =
      map.orientation === 'orthogonal' && look.parallax.x === 1 && look.parallax.y === 1;
    if (solid && !collides) {
      files.warn(
        place,
        'only an orthogonal layer with no parallax can be solid',
        'Remove its solid property',
      );
    }
    const { x, y } = grid.corner(startx, starty);
    return {
      ...look,
      x: x + offset.x,
      y: y + offset.y,
      shifted: grid.shifted(startx, starty),
      solid: collides && solid,
      turned,
      properties: Object.assign(
        {},
        ...[...groups, layer].map((it) => properties.values(place, it.class, it.properties)),
      ),
    };
  });

  if (count > HEAVY_TILE_COUNT) {
    files.warn(
      { file: files.map, part: '' },
      `its ${count.toLocaleString('en')} tiles will take seconds to start and more memory than a phone has`,
      'Split it into several levels',
    );
  }
  const area =
    map.infinite && count
      ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
      : { x: 0, y: 0, width: map.width || 1, height: map.height || 1 };
  return { tileLayers, area };
}
