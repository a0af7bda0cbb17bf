// LDtk's JSON format, from version 1.0 on, as far as it is used.
import * as v from 'valibot';
import { count, integer, number, size } from '../map.ts';

const name = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_-]+$/u, 'should be letters, digits and _'));
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'should be a colour such as #ff8800'));
const pair = v.tuple([number, number]);
const list = <S extends v.GenericSchema>(item: S): v.GenericSchema<unknown, v.InferOutput<S>[]> =>
  v.nullish(v.array(item), () => []);

const layerDefinition = v.object({
  uid: integer,
  identifier: v.string(),
  __type: v.string(),
  gridSize: size,
  parallaxFactorX: v.optional(number, 0),
  parallaxFactorY: v.optional(number, 0),
  parallaxScaling: v.optional(v.boolean(), true),
  tilePivotX: v.optional(number, 0),
  tilePivotY: v.optional(number, 0),
  intGridValues: list(
    v.object({
      value: v.pipe(size, v.maxValue(4096)),
      identifier: v.nullish(v.string(), ''),
      color,
      groupUid: v.nullish(integer),
    }),
  ),
  intGridValuesGroups: list(v.object({ uid: integer, identifier: v.nullish(v.string(), '') })),
});

const tilesetDefinition = v.object({
  uid: integer,
  identifier: v.string(),
  relPath: v.nullish(v.string()),
  tileGridSize: size,
  spacing: v.optional(count, 0),
  padding: v.optional(count, 0),
  enumTags: list(v.object({ enumValueId: v.string(), tileIds: v.array(count) })),
  customData: list(v.object({ tileId: count, data: v.string() })),
});

const entityDefinition = v.object({
  uid: integer,
  renderMode: v.optional(v.string()),
  tileRenderMode: v.optional(v.string()),
  tileOpacity: v.optional(number, 1),
  nineSliceBorders: list(count),
});

// The rest of a level is checked when it is converted.
const levels = list(
  v.looseObject({
    identifier: name,
    iid: v.string(),
    worldX: v.optional(number, 0),
    worldY: v.optional(number, 0),
    pxWid: size,
    pxHei: size,
    externalRelPath: v.nullish(v.string()),
  }),
);
const world = v.object({ worldLayout: v.nullish(v.string()), levels });

export const projectSchema = v.object({
  defs: v.object({
    layers: list(layerDefinition),
    tilesets: list(tilesetDefinition),
    entities: list(entityDefinition),
  }),
  ...world.entries,
  worlds: list(world),
});

const field = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __value: v.nullish(v.unknown()),
});
export const fieldValues = {
  Int: integer,
  Float: number,
  Bool: v.boolean(),
  Color: color,
  Point: v.object({ cx: integer, cy: integer }),
  EntityRef: v.object({ entityIid: v.string(), levelIid: v.string() }),
};

const entity = v.object({
  __identifier: v.string(),
  iid: v.string(),
  defUid: integer,
  px: pair,
  __pivot: pair,
  width: count,
  height: count,
  __tile: v.nullish(v.object({ tilesetUid: integer, x: count, y: count, w: size, h: size })),
  fieldInstances: list(field),
});

const tile = v.object({ px: pair, src: pair, f: v.optional(count, 0), a: v.optional(number, 1) });

const layer = v.object({
  __identifier: v.string(),
  __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: size,
  __cHei: size,
  __gridSize: size,
  __opacity: v.optional(number, 1),
  __pxTotalOffsetX: v.optional(number, 0),
  __pxTotalOffsetY: v.optional(number, 0),
  __tilesetDefUid: v.nullish(integer),
  layerDefUid: integer,
  visible: v.optional(v.boolean(), true),
  // Checked as they are read, which is far quicker than a schema for each.
  intGridCsv: v.optional(v.custom<number[]>(Array.isArray), []),
  gridTiles: list(tile),
  autoLayerTiles: list(tile),
  entityInstances: list(entity),
});

export const levelSchema = v.object({
  __bgColor: v.optional(color),
  bgRelPath: v.nullish(v.string()),
  bgPos: v.nullish(v.string()),
  __bgPos: v.nullish(
    v.object({ topLeftPx: pair, scale: pair, cropRect: v.tuple([number, number, number, number]) }),
  ),
  __neighbours: list(v.object({ levelIid: v.string(), dir: v.string() })),
  fieldInstances: list(field),
  layerInstances: v.array(layer),
});

export type Project = v.InferOutput<typeof projectSchema>;
export type World = v.InferOutput<typeof world>;
export type LevelEntry = World['levels'][0];
export type Level = v.InferOutput<typeof levelSchema>;
export type Layer = v.InferOutput<typeof layer>;
export type LayerDefinition = v.InferOutput<typeof layerDefinition>;
export type EntityDefinition = v.InferOutput<typeof entityDefinition>;
export type Entity = v.InferOutput<typeof entity>;
export type Field = v.InferOutput<typeof field>;
