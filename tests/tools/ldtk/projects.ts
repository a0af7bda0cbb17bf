// Makes the LDtk projects that the tests use. Layers are given from the top down, as LDtk saves them.
import { convertLevel } from '../../../tools/levels/index.ts';

export const TILES = {
  uid: 1,
  identifier: 'Tiles',
  relPath: '../tilesets/tiles.png',
  tileGridSize: 8,
};
export const ICONS = { uid: 2, identifier: 'Internal_Icons', relPath: null, tileGridSize: 16 };

/** `definition` holds what LDtk keeps in the layer's definition. */
const layer = (name, type, fields) => ({
  __identifier: name,
  __type: type,
  __cWid: 3,
  __cHei: 2,
  __gridSize: 8,
  ...fields,
});

export const tile = (x, y, id, fields = {}) => ({
  px: [x, y],
  src: [(id % 2) * 8, (id >> 1) * 8],
  ...fields,
});

export const tiles = (gridTiles, fields = {}) =>
  layer('Art', 'Tiles', { __tilesetDefUid: 1, gridTiles, ...fields });

export function intGrid(rows, names = ['walls'], { definition = {}, ...fields } = {}) {
  const intGridValues = names.map((identifier, index) => ({
    value: index + 1,
    identifier,
    color: '#204060',
    groupUid: 9,
  }));
  return layer('Grid', 'IntGrid', {
    __cWid: rows[0].length,
    __cHei: rows.length,
    intGridCsv: rows.flat(),
    definition: { intGridValues, ...definition },
    ...fields,
  });
}

export const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

export const entity = (name, fields = {}) => ({
  __identifier: name,
  iid: `iid-${name}`,
  defUid: 5,
  px: [12, 16],
  __pivot: [0.5, 1],
  width: 8,
  height: 8,
  ...fields,
});

export const entities = (entityInstances, fields = {}) =>
  layer('Entities', 'Entities', { entityInstances, ...fields });

export const level = (identifier, layers, fields = {}) => ({
  identifier,
  iid: `iid-${identifier}`,
  pxWid: 24,
  pxHei: 16,
  __bgColor: '#102030',
  layerInstances: layers.map((it, index) => ({ layerDefUid: 100 + index, ...it })),
  ...fields,
});

export function ldtk(levels, { defs = {}, ...fields } = {}) {
  const layers = levels[0].layerInstances.map((it) => ({
    uid: it.layerDefUid,
    identifier: it.__identifier,
    __type: it.__type,
    gridSize: it.__gridSize,
    ...it.definition,
  }));
  const all = { layers, tilesets: [TILES, ICONS], entities: [{ uid: 5 }], ...defs };
  return JSON.stringify(
    { jsonVersion: '1.5.3', defs: all, worldLayout: 'Free', levels, ...fields },
    null,
    1,
  );
}

export async function convert(game, text, identifier = 'One') {
  const result = await convertLevel(game.write('levels/world.ldtk', text), game.assets, identifier);
  const map = JSON.parse(result.json);
  return { ...result, map, plan: map.plan };
}
