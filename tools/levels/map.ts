// Tiled's JSON format, as far as it is used. Phaser reads it, so every reader gives a level this
// shape. Parsing fills in defaults and updates older forms.
import * as v from 'valibot';
import type { Box } from '../../src/systems/kit/levels/index.ts';

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Before Tiled 1.2, properties and tiles were keyed objects. In 1.9, `type` was `class`. */
function update(input: unknown): unknown {
  if (!isFields(input)) return input;
  const fields: Fields = { ...input, type: input.type || input.class || input.type };
  const at = (table: unknown, key: string): unknown => (isFields(table) ? table[key] : undefined);
  if (isFields(input.properties)) {
    fields.properties = Object.entries(input.properties).map(([name, value]) => ({
      name,
      type: at(input.propertytypes, name),
      value,
    }));
  }
  if (isFields(input.tiles) || isFields(input.tileproperties)) {
    const listed = Array.isArray(input.tiles) && input.tiles.map((tile) => [tile?.id, tile]);
    const tiles = listed ? Object.fromEntries(listed) : Object(input.tiles);
    fields.tiles = Object.keys({ ...tiles, ...Object(input.tileproperties) }).map((id) => ({
      properties: at(input.tileproperties, id),
      propertytypes: at(input.tilepropertytypes, id),
      ...tiles[id],
      id: Number(id),
    }));
  }
  return fields;
}

const updated = <S extends v.GenericSchema>(
  schema: S,
): v.GenericSchema<unknown, v.InferOutput<S>> => v.pipe(v.unknown(), v.transform(update), schema);

export const number = v.pipe(v.number(), v.finite());
export const integer = v.pipe(v.number(), v.integer());
export const count = v.pipe(integer, v.minValue(0));
export const size = v.pipe(integer, v.minValue(1));
const text = v.optional(v.string(), '');
const flag = v.optional(v.boolean(), false);
const point = v.object({ x: number, y: number });
const COLOR = /^#?([\da-f]{2})?[\da-f]{6}$/i;
export const color = v.optional(
  v.pipe(v.string(), v.regex(COLOR, 'should be a colour such as #ff8800')),
);

export interface Property {
  name: string;
  type: string;
  propertytype?: string;
  value: unknown;
  members?: Property[];
  /** Where its paths start from, as seen from the map. */
  folder?: string;
}

function fitsType({ type, value }: Property): boolean {
  if (['int', 'float', 'object'].includes(type)) return Number.isFinite(value);
  if (type === 'color') return value === '' || COLOR.test(String(value));
  if (type === 'list') return v.is(v.array(property), value);
  return type !== 'bool' || typeof value === 'boolean';
}

export const property: v.GenericSchema<unknown, Property> = v.pipe(
  v.object({
    name: text,
    type: v.optional(v.string(), 'string'),
    propertytype: v.optional(v.string()),
    value: v.unknown(),
    members: v.optional(v.array(v.lazy(() => property))),
  }),
  v.check(
    (it) => fitsType(it),
    ({ input }) => `${JSON.stringify(input.value)} is not a valid ${input.type}`,
  ),
);
const properties = v.optional(v.array(property), () => []);

// An object has no defaults here, because what it leaves out comes from its template.
const object = updated(
  v.partial(
    v.object({
      id: count,
      name: v.string(),
      type: v.string(),
      template: v.string(),
      gid: v.pipe(count, v.maxValue(0xffffffff)),
      x: number,
      y: number,
      width: number,
      height: number,
      rotation: number,
      opacity: number,
      visible: v.boolean(),
      ellipse: v.boolean(),
      capsule: v.boolean(),
      point: v.boolean(),
      polygon: v.array(point),
      polyline: v.array(point),
      text: v.object({
        text,
        fontfamily: v.optional(v.string(), 'sans-serif'),
        pixelsize: v.optional(number, 16),
        color,
        wrap: flag,
        bold: flag,
        italic: flag,
        underline: flag,
        strikeout: flag,
        halign: v.optional(v.string(), 'left'),
        valign: v.optional(v.string(), 'top'),
      }),
      properties,
    }),
  ),
);
const objects = v.optional(v.array(object), () => []);

const tile = updated(
  v.object({
    id: count,
    type: text,
    properties,
    image: v.optional(v.string()),
    transparentcolor: color,
    x: v.optional(count),
    y: v.optional(count),
    width: v.optional(count),
    height: v.optional(count),
    animation: v.optional(v.array(v.object({ tileid: count, duration: count }))),
    objectgroup: v.optional(v.object({ objects })),
  }),
);

const tilesetFields = v.object({
  name: text,
  tilewidth: count,
  tileheight: count,
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  image: v.optional(v.string()),
  transparentcolor: color,
  tileoffset: v.optional(point, { x: 0, y: 0 }),
  objectalignment: v.optional(v.string(), 'unspecified'),
  tilerendersize: v.optional(v.string()),
  fillmode: v.optional(v.string()),
  properties,
  tiles: v.optional(v.array(tile), () => []),
});
export const tilesetSchema = updated(tilesetFields);

const external = v.object({ firstgid: size, source: v.string() });
const embedded = updated(v.object({ firstgid: size, ...tilesetFields.entries }));

export const templateSchema = v.object({ tileset: v.optional(external), object });

// Cells are checked as they are decoded, which is far quicker than a schema for each.
const cells = v.union([v.string(), v.custom<number[]>(Array.isArray)]);

const anyLayer = v.object({
  id: v.optional(count, 0),
  name: text,
  class: v.optional(v.string()),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  x: v.optional(number, 0),
  y: v.optional(number, 0),
  opacity: v.optional(number, 1),
  visible: v.optional(v.boolean(), true),
  tintcolor: color,
  mode: v.optional(v.string()),
  properties,
});
const tileLayer = v.object({
  ...anyLayer.entries,
  type: v.literal('tilelayer'),
  width: count,
  height: count,
  startx: v.optional(integer),
  starty: v.optional(integer),
  encoding: v.optional(v.picklist(['csv', 'base64'])),
  compression: v.optional(v.picklist(['', 'zlib', 'gzip', 'zstd'])),
  data: v.optional(cells),
  chunks: v.optional(
    v.array(v.object({ x: integer, y: integer, width: size, height: size, data: cells })),
  ),
});
const objectLayer = v.object({
  ...anyLayer.entries,
  type: v.literal('objectgroup'),
  draworder: v.optional(v.string(), 'topdown'),
  objects,
});
const imageLayer = v.object({
  ...anyLayer.entries,
  type: v.literal('imagelayer'),
  image: text,
  transparentcolor: color,
  repeatx: flag,
  repeaty: flag,
});
const layers: v.GenericSchema<unknown, Layer[]> = v.array(
  updated(
    v.variant('type', [
      tileLayer,
      objectLayer,
      imageLayer,
      v.object({ ...anyLayer.entries, type: v.literal('group'), layers: v.lazy(() => layers) }),
    ]),
  ),
);

export const mapSchema = updated(
  v.object({
    class: v.optional(v.string()),
    orientation: v.optional(
      v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']),
      'orthogonal',
    ),
    renderorder: v.optional(v.string(), 'right-down'),
    width: count,
    height: count,
    tilewidth: size,
    tileheight: size,
    infinite: flag,
    hexsidelength: v.optional(count),
    skewx: v.optional(number),
    skewy: v.optional(number),
    staggeraxis: v.optional(v.picklist(['x', 'y'])),
    staggerindex: v.optional(v.picklist(['odd', 'even'])),
    parallaxoriginx: v.optional(number, 0),
    parallaxoriginy: v.optional(number, 0),
    backgroundcolor: color,
    properties,
    tilesets: v.optional(
      v.array(v.lazy((input) => (isFields(input) && 'source' in input ? external : embedded))),
      () => [],
    ),
    layers,
  }),
);

export const BLANK_OBJECT = {
  id: 0,
  name: '',
  type: '',
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
};

/** An object with nothing left to inherit. */
export type WholeObject = TiledObject &
  typeof BLANK_OBJECT & {
    properties: Property[];
    /** Where its tile is drawn, from its top left corner, if not over all of it. */
    picture?: Box;
  };

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type Tileset = v.InferOutput<typeof embedded>;
export type Tile = v.InferOutput<typeof tile>;
export type TiledObject = v.InferOutput<typeof object>;
export type TileLayer = v.InferOutput<typeof tileLayer>;
export type ObjectLayer = v.InferOutput<typeof objectLayer>;
export type ImageLayer = v.InferOutput<typeof imageLayer>;
export type Group = v.InferOutput<typeof anyLayer> & { type: 'group'; layers: Layer[] };
export type Layer = TileLayer | ObjectLayer | ImageLayer | Group;
