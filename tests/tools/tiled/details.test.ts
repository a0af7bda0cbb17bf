// What Tiled's files say in their less common corners.
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { grid, layer, objects, project, property, SOLID, TILESET, tmx } from './maps.ts';

let game;
beforeEach(async () => {
  game = await project();
});
afterEach(() => game.remove());

const GROUND = layer([[2, 1, 1]]);
const withObjects = (body) => game.convert(tmx(GROUND + objects(body)));
const classes = (name, members, fields = {}) =>
  game.write(
    'levels/game.tiled-project',
    JSON.stringify({ propertyTypes: [{ name, members }], ...fields }),
  );
const markTile = (marking, fields = '') =>
  game.write(
    'tilesets/tiles.tsx',
    TILESET.replace('<tile id="1">', `<tile id="0" ${fields}>${marking}</tile>$&`),
  );

describe('a map with nothing solid', () => {
  test.each([
    [
      property('collide', 'bool', true),
      {},
      /nothing in it is solid: the property "collide" in tileset "tiles" makes no walls\. Rename/,
    ],
    [property('isSolid', 'string', 'true'), {}, /"isSolid" in tileset "tiles" makes no walls/],
    [
      property('blocked', 'bool', true),
      {},
      /though the property "blocked" in tileset "tiles" looks meant/,
    ],
    ['', { name: 'Collision' }, /though the layer "Collision" looks meant/],
    [property('collide', 'bool', false), {}, /map\.tmx: nothing in it is solid\. Tick/],
  ])('is warned of (%#)', async (marking, fields, warning) => {
    markTile(marking);
    expect((await game.convert(tmx(layer([[1]], fields)))).warnings).toEqual([
      expect.stringMatching(warning),
    ]);
  });

  test.each([property('solid', 'bool', false), property('oneway', 'bool', true), SOLID])(
    'is not, once a layer has %s',
    async (marking) => {
      expect((await game.convert(tmx(layer([[1]], {}, marking)))).warnings).toEqual([]);
    },
  );

  test('a near miss is named among real walls too', async () => {
    const { warnings } = await game.convert(
      tmx(layer([[1, 2]], {}, property('Collision', 'bool', true))),
    );
    expect(warnings).toEqual([
      expect.stringMatching(/tmx: the property "Collision" of layer "Ground" makes no/),
    ]);
  });
});

test('every foreground layer lies over depths up to 9, and under 10', async () => {
  const { plan } = await game.convert(
    tmx(GROUND + objects('<object type="player"/>') + GROUND + GROUND),
  );
  const [floor, first, second] = plan.tileLayers.map(({ depth }) => depth);
  expect([floor, plan.objects[0].depth]).toEqual([-1, 0]);
  expect(9 < first && first < second && second < 10).toBe(true);
});

test("a tile has its class's defaults, in the plan and for Phaser", async () => {
  classes('spike', [
    { name: 'damage', type: 'int', value: 3 },
    { name: 'says', type: 'string', value: 'no' },
  ]);
  markTile(property('says', 'string', 'ouch'), 'type="spike"');
  const { map, plan } = await game.convert(tmx(GROUND));
  expect(plan.tiles[1]).toMatchObject({ type: 'spike', properties: { damage: 3, says: 'ouch' } });
  expect(map.tilesets[0].tiles[0].properties.map(({ value }) => value)).toEqual([3, 'ouch']);
});

describe('object types', () => {
  const XML = `<objecttypes><objecttype name="bat" color="#a0a0a4">
    <property name="speed" type="float" default="3"/><property name="unset" type="int"/></objecttype></objecttypes>`;
  const JSON_TYPES = JSON.stringify([
    { name: 'bat', properties: [{ name: 'speed', type: 'float', value: 3 }] },
  ]);
  test.each([
    ['types.xml', XML, '../types.xml'],
    ['types.json', JSON_TYPES, '../types.json'],
    ['levels/objecttypes.xml', XML, ''],
  ])('give defaults from %s', async (name, content, objectTypesFile) => {
    const file = game.write(name, content);
    classes('other', [], { objectTypesFile });
    const { plan, sources } = await withObjects('<object type="bat"/>');
    expect(plan.objects[0].properties).toEqual({ speed: 3 });
    expect(sources).toContain(file);
  });

  test('that are missing are a warning', async () => {
    classes('other', [], { objectTypesFile: 'gone.xml' });
    expect((await withObjects('')).warnings).toEqual([
      expect.stringMatching(/"gone.xml" is missing/),
    ]);
  });
});

test.each([
  [
    'string',
    'fast',
    [
      'map.tmx, layer "Things", object 7: property "speed" is the string "fast", but class "bat" declares it as float',
    ],
  ],
  ['bool', true, ['is the boolean true']],
  ['int', 2, []],
])('a property of type %s is held against its class', async (type, value, warnings) => {
  classes('bat', [{ name: 'speed', type: 'float', value: 1 }]);
  const made = await withObjects(
    `<object id="7" type="bat">${property('speed', type, value)}</object>`,
  );
  expect(made.warnings).toEqual(warnings.map((it) => expect.stringContaining(it)));
});

test("a file's path starts at the map, wherever it was saved", async () => {
  game.write(
    'levels/sub/npc.tx',
    `<template><object>${property('talk', 'file', '../../data/hi.json')}</object></template>`,
  );
  markTile(property('talk', 'file', '../levels/hi.json'));
  game.write(
    '../../game.tiled-project',
    JSON.stringify({
      propertyTypes: [
        {
          name: 'npc',
          members: [{ name: 'talk', type: 'file', value: 'public/assets/data/hi.json' }],
        },
      ],
    }),
  );
  const { plan } =
    await withObjects(`<object template="sub/npc.tx"/><object type="npc"/><object gid="1"/>
    <object>${property('talk', 'file', '../data/hi.json')}</object>`);
  const paths = plan.objects.map(({ properties }) => properties.talk);
  expect(paths).toEqual(['../data/hi.json', '../data/hi.json', 'hi.json', '../data/hi.json']);
});

test('a tile that keeps its aspect is drawn in the middle of its object', async () => {
  game.write(
    'tilesets/tiles.tsx',
    TILESET.replace('<tileset', '$& fillmode="preserve-aspect-fit"'),
  );
  const { plan } = await withObjects('<object gid="1" y="16" width="64" height="16"/>');
  expect(plan.objects).toMatchObject([{ x: 32, y: 8, width: 64, height: 16 }]);
  expect(plan.pictures).toMatchObject([{ x: 32, y: 8, width: 16, height: 16 }]);
});

test("text has its colour's alpha and its style", async () => {
  const { plan, warnings } = await withObjects(
    '<object id="1"><text color="#33ff0000" bold="1" italic="1" underline="1">x</text></object>',
  );
  expect(plan.pictures).toMatchObject([
    { alpha: 0.2, text: { color: '#ff0000', style: 'italic bold' } },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/object 1: a line under or through text/)]);
});

const SAW = '<template><object type="saw"><polygon points="0,0 8,0 8,8"/></object></template>';
const RESHAPED = '<object id="1" template="saw.tx"><polyline points="0,0 30,0"/></object>';
const CAPSULE = '<object id="2" width="8" height="16"><capsule/></object>';

test("an object's own shape replaces its template's, and may be a capsule", async () => {
  game.write('levels/saw.tx', SAW);
  expect((await withObjects(RESHAPED + CAPSULE)).plan.objects).toMatchObject([
    { shape: 'polyline', width: 30, points: [{ x: 0 }, { x: 30 }] },
    { shape: 'capsule', x: 4, y: 8 },
  ]);
});

test('an oblique map shears its cells and objects', async () => {
  const body = layer([[1]]) + objects('<object x="8" y="16"><point/></object>');
  const { plan } = await game.convert(tmx(body, { orientation: 'oblique', skewx: 4, skewy: 1 }));
  expect(plan.grid).toMatchObject({ across: { x: 8, y: 1 }, down: { x: 4, y: 8 } });
  expect(plan.tileLayers[0]).toMatchObject({ x: 4, y: 0 });
  expect(plan.objects[0]).toMatchObject({ x: 16, y: 17 });
});

test('a map keeps the hash that 0.1.0 gave it, whatever has been corrected since', async () => {
  game.write('levels/saw.tx', SAW);
  game.write(
    'levels/sub/npc.tx',
    `<template><object type="bat">${property('talk', 'file', 'hi.json')}</object></template>`,
  );
  game.write(
    'levels/objecttypes.xml',
    '<objecttypes><objecttype name="bat"><property name="n" type="int" default="3"/></objecttype></objecttypes>',
  );
  markTile('<objectgroup><object width="4" height="4"/></objectgroup>', 'type="bat"');
  const actors = objects(`${RESHAPED}${CAPSULE}<object id="3" template="sub/npc.tx"/>`);
  const { plan } = await game.convert(
    tmx(GROUND + actors + GROUND + objects('<object id="4" gid="2"/>')),
  );
  expect(plan.hash).toBe('5889710a60d6694a');
});

const SLOPE = '<polygon points="0,0 8,-8 8,0"/>';
const shaped = async (object, fields) => {
  markTile(`<objectgroup>${object}</objectgroup>`, fields);
  return game.convert(tmx(GROUND));
};

test("a tile's collision shape may come from a template", async () => {
  game.write('tilesets/slope.tx', `<template><object>${SLOPE}</object></template>`);
  const drawn = await shaped(`<object y="8">${SLOPE}</object>`);
  const { plan, warnings, sources } = await shaped('<object y="8" template="slope.tx"/>');
  expect(plan.tiles[1].shapes[0]).toHaveLength(3);
  expect([plan, warnings]).toEqual([drawn.plan, []]);
  expect(sources).toContainEqual(expect.stringContaining('slope.tx'));
  expect((await shaped('<object template="gone.tx"/>')).warnings).toContainEqual(
    expect.stringMatching(/tile 0: the template "gone.tx" is missing/),
  );
});

test("an outline, a tile's class and a layer's property change the detail hash alone", async () => {
  const box = '<object width="4" height="4"/>';
  const levels = [
    await shaped(`<object y="8">${SLOPE}</object>`),
    await shaped(box, 'type="ladder"'),
    await shaped(box),
    await game.convert(tmx(layer([[2, 1, 1]], {}, property('oneway', 'bool', true)))),
  ];
  const count = (field) => new Set(levels.map(({ plan }) => plan[field])).size;
  expect([count('hash'), count('detailHash')]).toEqual([1, 4]);
});

describe('groups', () => {
  const asXml = (depth) => tmx('<group>'.repeat(depth) + GROUND + '</group>'.repeat(depth));
  const asJson = (depth) =>
    `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[${'{"type":"group","layers":['.repeat(depth)}
    {"type":"tilelayer","width":1,"height":1,"data":[0]}${']}'.repeat(depth)}]}`;
  test.each([asXml, asJson])('may be nested 240 deep, and not 1,000 (%#)', async (nest) => {
    expect((await game.convert(nest(240))).plan.tileLayers).toHaveLength(1);
    for (const depth of [1000, 20000]) {
      await expect(game.convert(nest(depth))).rejects.toThrow(
        /map\.tmx.*nested over 250 deep\. Move/,
      );
    }
  });
});

test('a stray tile far from the rest is named', async () => {
  const chunk = (x, y, size) =>
    `<chunk x="${x}" y="${y}" width="${size}" height="${size}">${grid(size, size, () => 2)}</chunk>`;
  const map = (x) =>
    tmx(
      `<layer name="Far" width="1" height="1"><data encoding="csv">${chunk(0, 0, 16)}${chunk(x, 900, 1)}</data></layer>`,
      { infinite: 1 },
    );
  expect((await game.convert(map(-900))).warnings).toEqual([
    expect.stringMatching(
      /layer "Far", column -900, row 900: this tile lies far from the rest.* 916 × 901 cells/,
    ),
  ]);
  expect((await game.convert(map(0))).warnings).toEqual([]);
});
