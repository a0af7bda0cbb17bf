import type { Box, PlannedTiles, Point } from '../../src/systems/kit/levels/index.ts';
import { DIAGONAL, FLIP_X, FLIP_Y, forEachCell, GID, HEX_120 } from './cells.ts';
import type { Draft } from './draft.ts';
import type { Place } from './files.ts';
import type { MapGrid } from './grid.ts';
import { ofType, type Placed } from './layers.ts';
import type { TileLayer } from './map.ts';

/** Each tile that is read becomes an object, and a call such as `forEachTile` reads them all. */
const HEAVY_TILE_COUNT = 1_000_000;

/** An empty cell takes memory too. An infinite map this large and this bare has a stray tile. */
const STRAY = { cells: 250_000, cellsPerTile: 50 };

/** Checks every tile, and finds the block of cells that the map covers. */
export function planTileLayers(
  { files, map, layers: all, tilesets, properties }: Draft,
  grid: MapGrid,
): { tileLayers: PlannedTiles[]; area: Box } {
  const layers = ofType(all, 'tilelayer');
  const sum = { x: 0, y: 0 };
  let [left, top, right, bottom, count] = [Infinity, Infinity, -Infinity, -Infinity, 0];

  const tileLayers = layers.map(
    ({ layer, place, offset, look, solid, groups, extras }): PlannedTiles => {
      const { startx = 0, starty = 0 } = layer;
      const turned: PlannedTiles['turned'] = [];
      forEachCell(layer, (cell, column, row) => {
        const gid = cell & GID;
        if (!gid) return 0;
        if (!tilesets.used.has(gid)) tilesets.use(gid, () => cellOf(place, column, row));
        if (map.orientation === 'hexagonal' && cell & (DIAGONAL | HEX_120)) {
          const angle = (cell & DIAGONAL ? 60 : 0) + (cell & HEX_120 ? 120 : 0);
          turned.push([column - startx, row - starty, angle, !!(cell & FLIP_X), !!(cell & FLIP_Y)]);
        }
        left = Math.min(left, column);
        right = Math.max(right, column);
        top = Math.min(top, row);
        bottom = Math.max(bottom, row);
        sum.x += column;
        sum.y += row;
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
        ...extras,
        properties: Object.assign(
          {},
          ...[...groups, layer].map((it) => properties.values(place, it.class, it.properties)),
        ),
      };
    },
  );

  if (count > HEAVY_TILE_COUNT) {
    files.warn(
      files.at(),
      `its ${count.toLocaleString('en')} tiles are slow to load, and more than a phone can hold once the game has read them all`,
      'Split it into several levels',
    );
  }
  const area =
    map.infinite && count
      ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
      : { x: 0, y: 0, width: map.width || 1, height: map.height || 1 };
  const cells = area.width * area.height;
  if (map.infinite && count && cells > Math.max(STRAY.cells, count * STRAY.cellsPerTile)) {
    files.warn(
      farthestTile(layers, { x: sum.x / count, y: sum.y / count }),
      `this tile lies far from the rest, and stretches the map to ${area.width} × ${area.height} cells, which all take memory`,
      'Erase it, or move it closer',
    );
  }
  return { tileLayers, area };
}

function farthestTile(layers: Placed<TileLayer>[], from: Point): Place {
  let farthest = { distance: -1, place: layers[0].place };
  for (const { layer, place } of layers) {
    forEachCell(layer, (_cell, column, row) => {
      const distance = Math.hypot(column - from.x, row - from.y);
      if (distance > farthest.distance) farthest = { distance, place: cellOf(place, column, row) };
    });
  }
  return farthest.place;
}

const cellOf = ({ file, part }: Place, column: number, row: number): Place => ({
  file,
  part: `${part}, column ${column}, row ${row}`,
});
