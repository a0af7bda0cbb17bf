import path from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { isMapFile } from '../../../tools/levels/index.ts';
import {
  cellBytes,
  EXTERNAL,
  grid,
  HEX_120,
  layer,
  objects,
  pattern,
  png,
  project,
  property,
  SOLID,
  TILESET,
  tmx,
  X,
} from './maps.ts';

let game;
beforeEach(async () => void (game = await project()));
afterEach(() => game.remove());

const ROWS = [
  [1, 2, 0],
  [3, X + 4, 1],
];
const CELLS = ROWS.flat();
const THINGS = objects(`<object id="1" name="é" type="Door" x="8" y="0" width="8" height="4">
<properties><property name="says">one\ntwo</property><property name="to" type="object" value="2"/></properties></object>
<object id="2" gid="4" x="0" y="16" width="8" height="8"/>`);
const CLEAN = tmx(layer(ROWS) + THINGS);
const withData = (data) => CLEAN.replace(/<data.*<\/data>/s, data);
const packed = (compression, bytes) =>
  withData(
    `<data encoding="base64" compression="${compression}">\n   ${bytes.toString('base64')}\n  </data>`,
  );
const zstd = (bytes) =>
  Buffer.from([
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0x20,
    bytes.length,
    (bytes.length << 3) | 1,
    0,
    0,
    ...bytes,
  ]);

const JSON_TILESET = {
  name: 'tiles',
  tilewidth: 8,
  tileheight: 8,
  image: '../tilesets/tiles.png',
  tiles: [
    { id: 1, properties: [{ name: 'solid', type: 'bool', value: true }] },
    {
      id: 2,
      animation: [
        { tileid: 2, duration: 100 },
        { tileid: 3, duration: 200 },
      ],
    },
    { id: 3, class: 'Gem', properties: [{ name: 'worth', type: 'int', value: 5 }] },
  ],
};
const DOOR_PROPERTIES = [
  { name: 'to', type: 'object', value: 2 },
  { name: 'says', type: 'string', value: 'one\ntwo' },
];
const json = ({ tiles = {}, tileset = JSON_TILESET, door = {} } = {}) =>
  JSON.stringify({
    width: 3,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, ...tileset }],
    layers: [
      { type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: CELLS, ...tiles },
      {
        type: 'objectgroup',
        objects: [
          {
            id: 1,
            name: 'é',
            type: 'Door',
            x: 8,
            y: 0,
            width: 8,
            height: 4,
            properties: DOOR_PROPERTIES,
            ...door,
          },
          { id: 2, type: '', gid: 4, x: 0, y: 16, width: 8, height: 8 },
        ],
      },
    ],
  });

test('a clean map gives its tiles, objects and sources', async () => {
  const { map, plan, sources, warnings } = await game.convert(CLEAN);
  expect(map.layers[0].data).toEqual(CELLS);
  expect(plan.solidTiles).toEqual([2]);
  expect(plan.objects).toMatchObject([
    { name: 'é', type: 'Door', x: 12, y: 2, properties: { says: 'one\ntwo', to: { $object: 2 } } },
    { type: 'Gem', shape: 'tile', x: 4, y: 12, properties: { worth: 5 } },
  ]);
  const names = ['levels/map.tmx', 'tilesets/tiles.tsx', 'tilesets/tiles.png'];
  expect(sources).toEqual(names.map((it) => path.join(game.assets, it)));
  expect(warnings).toEqual([]);
});

describe('gives the same level as a clean map', () => {
  const FORMS = {
    'an element for each tile': () =>
      withData(
        `<data>\n${CELLS.map((it) => (it ? `<tile gid="${it}"/>` : '<tile/>')).join('\n')}\n</data>`,
      ),
    base64: () => packed('', cellBytes(CELLS)),
    zlib: () => packed('zlib', deflateSync(cellBytes(CELLS))),
    gzip: () => packed('gzip', gzipSync(cellBytes(CELLS))),
    zstd: () => packed('zstd', zstd(cellBytes(CELLS))),
    CRLF: () => CLEAN.replaceAll('\n', '\r\n'),
    CR: () => CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': () => `\ufeff${CLEAN}`,
    backslashes: () => CLEAN.replace('../tilesets/', '..\\tilesets\\'),
    'class for type': () => CLEAN.replace('type="Door"', 'class="Door"'),
    'the fourth flip bit': () =>
      withData(`<data encoding="csv">${CELLS.map((it) => it + HEX_120)}</data>`),
    'a group': () => tmx(`<group name="All">${layer(ROWS)}</group>${THINGS}`),
    "Tiled's automapping tileset": () =>
      CLEAN.replace(EXTERNAL, `$&<tileset firstgid="5" source=":/automap-tiles.tsx"/>`),
    'an embedded tileset, with no image size': () =>
      CLEAN.replace(
        EXTERNAL,
        TILESET.replace(/^.*\n<tileset/, '<tileset firstgid="1"').replace(
          /source=.*\//,
          'source="../tilesets/tiles.png"/',
        ),
      ),
    'accents, stored apart as on macOS': () => {
      game.write(
        'tilesets/forêt 1.tsx'.normalize('NFD'),
        `\ufeff${TILESET.replaceAll('\n', '\r\n')}`,
      );
      return CLEAN.normalize('NFD').replace('tiles.tsx', 'forêt 1.tsx');
    },
    'a template with its own numbering of tiles': () => {
      game.write(
        'templates/gem.tx',
        '<template><tileset firstgid="11" source="../tilesets/tiles.tsx"/><object gid="14" width="8" height="8"/></template>',
      );
      return CLEAN.replace(
        'gid="4" x="0" y="16" width="8" height="8"',
        'template="../templates/gem.tx" x="0" y="16"',
      );
    },
    'a JSON template, partly overruled': () => {
      const properties = [DOOR_PROPERTIES[1], { name: 'to', type: 'object', value: 0 }];
      game.write(
        'door.tj',
        JSON.stringify({
          type: 'template',
          object: { name: 'no', type: 'Door', width: 8, height: 4, properties },
        }),
      );
      return json({
        door: {
          template: '../door.tj',
          type: undefined,
          width: undefined,
          properties: [DOOR_PROPERTIES[0]],
        },
      });
    },
    JSON: () => json(),
    'JSON with a byte-order mark': () => `\ufeff${json()}\r\n`,
    'JSON with zlib': () =>
      json({
        tiles: {
          encoding: 'base64',
          compression: 'zlib',
          data: deflateSync(cellBytes(CELLS)).toString('base64'),
        },
      }),
    'JSON with a .tsj': () => {
      game.write('tilesets/tiles.tsj', JSON.stringify({ ...JSON_TILESET, type: 'tileset' }));
      return json({ tileset: { source: '../tilesets/tiles.tsj' } });
    },
    'JSON from before Tiled 1.2': () =>
      json({
        door: { properties: { to: 2, says: 'one\ntwo' }, propertytypes: { to: 'object' } },
        tileset: {
          ...JSON_TILESET,
          tiles: { 2: { animation: JSON_TILESET.tiles[1].animation }, 3: { type: 'Gem' } },
          tileproperties: { 1: { solid: true }, 3: { worth: 5 } },
        },
      }),
  };
  test.each(Object.keys(FORMS))('%s', async (name) => {
    const [clean, other] = [
      await game.convert(CLEAN),
      await game.convert(FORMS[name](), 'Été 2.tmx'),
    ];
    expect(other.plan).toEqual(clean.plan);
    expect(other.images).toEqual(clean.images);
    expect((other.map.layers[0].layers ?? other.map.layers)[0].data).toEqual(CELLS);
  });
});

test('the hash follows what is played, not what is painted', async () => {
  const hashOf = async (text) => (await game.convert(text)).plan.hash;
  const clean = await game.convert(CLEAN);
  expect((await game.convert(CLEAN)).json).toBe(clean.json);
  game.write('tilesets/tiles.png', await png(16, 16, () => [1, 2, 3, 255]));
  const repainted = await game.convert(CLEAN);
  expect(repainted.plan.hash).toBe(clean.plan.hash);
  expect([...repainted.images.keys()]).not.toEqual([...clean.images.keys()]);

  const hashes = [clean.plan.hash];
  for (const [from, to] of [
    ['1,2,0', '1,2,2'],
    ['x="8"', 'x="9"'],
    ['two', 'three'],
    ['<data', `${SOLID}<data`],
    [EXTERNAL, `$&${property('par', 'int', 3)}`],
  ]) {
    hashes.push(await hashOf(CLEAN.replace(from, to)));
  }
  game.write('tilesets/tiles.tsx', TILESET.replace('true', 'false'));
  hashes.push(await hashOf(CLEAN));
  expect(new Set(hashes).size).toBe(7);
});

describe('images', () => {
  const pixelsOf = async ({ map, images }, index = 0) => {
    const { image, imagewidth } = map.tilesets[index];
    const data = await sharp(images.get(image)).raw().toBuffer();
    return (x, y) => [...data.subarray((y * imagewidth + x) * 4).subarray(0, 4)];
  };

  test('a sheet is extruded, and its colour key made clear', async () => {
    game.write('tilesets/tiles.tsx', TILESET.replace('<image', '<image trans="250000"'));
    const level = await game.convert(CLEAN);
    expect(level.map.tilesets[0]).toMatchObject({ margin: 2, spacing: 4, imagewidth: 24 });
    expect(level.map.tilesets[0].image).toMatch(/^images\/tiles-[\da-f]+\.png$/);
    const at = await pixelsOf(level);
    expect([9, 11, 12, 14].map((x) => at(x, 0))).toEqual([7, 7, 8, 8].map((x) => pattern(x, 0)));
    expect(at(3, 2)[3]).toBe(0);
  });

  test('a collection keeps its sub-rectangles and properties, and ships what is used', async () => {
    const tile = (id, fields, inner = '') =>
      `<tile id="${id}" ${fields}>${inner}<image source="../tilesets/tiles.png"/></tile>`;
    const set = `<tileset firstgid="1" tilewidth="16" tileheight="16">${tile(0, '')}${tile(7, 'x="3" y="5" width="4" height="6"', SOLID)}</tileset>`;
    const level = await game.convert(tmx(layer([[8]]), {}, set));
    expect(level.map.tilesets).toMatchObject([
      { firstgid: 8, tilewidth: 4, tileheight: 6, tiles: [{ properties: [{ name: 'solid' }] }] },
    ]);
    expect((await pixelsOf(level))(2, 2)).toEqual(pattern(3, 5));
  });

  test.each([
    ['grey', (image) => image.toColourspace('b-w').png()],
    ['16-bit', (image) => image.toColourspace('rgb16').png()],
    ['palette', (image) => image.png({ palette: true })],
    ['GIF', (image) => image.gif()],
    ['JPEG', (image) => image.jpeg({ quality: 100 })],
  ])('a %s image keeps its colour', async (_name, save) => {
    game.write(
      'tilesets/tiles.png',
      await save(sharp(await png(16, 16, () => [90, 90, 90, 255]))).toBuffer(),
    );
    expect((await pixelsOf(await game.convert(CLEAN)))(15, 15)).toEqual([90, 90, 90, 255]);
  });
});

test('a Tiled project supplies class defaults, and the member types that JSON lacks', async () => {
  const propertyTypes = [
    {
      name: 'Glow',
      members: [
        { name: 'color', type: 'color', value: '' },
        { name: 'size', type: 'int', value: 2 },
      ],
    },
    {
      name: 'Door',
      members: [
        { name: 'speed', type: 'float', value: 1.5 },
        { name: 'glow', type: 'class', propertyType: 'Glow', value: {} },
      ],
    },
    { name: 'Side', type: 'enum', values: ['left'] },
  ];
  game.write('../../game.tiled-project', JSON.stringify({ propertyTypes }));
  const glow = { name: 'glow', type: 'class', propertytype: 'Glow', value: { color: '#ff102030' } };
  const { plan } = await game.convert(json({ door: { properties: [glow] } }));
  expect(plan.objects[0].properties).toEqual({ speed: 1.5, glow: { color: 0x102030, size: 2 } });
});

test.each([
  [property('collides', 'bool', true), [2]],
  [property('Solid', 'string', 'true'), [2]],
  ['<objectgroup><object x="0" y="0" width="4" height="4"/></objectgroup>', [2]],
  [
    `${property('solid', 'bool', false)}<objectgroup><object width="4" height="4"/></objectgroup>`,
    [],
  ],
  [property('solid', 'string', 'false'), []],
])('solidity of a tile with %s', async (marking, solid) => {
  game.write('tilesets/tiles.tsx', TILESET.replace(SOLID, marking));
  expect((await game.convert(CLEAN)).plan.solidTiles).toEqual(solid);
});

test('the free spot avoids walls, sealed cells and the void', async () => {
  const rows = grid(7, 7, (x, y) =>
    x === 3 && y === 3 ? 1 : x === 0 && y > 4 ? 1 : x === 5 ? 0 : 2,
  );
  expect((await game.convert(tmx(layer(rows), { width: 7, height: 7 }))).plan.freeSpot).toEqual({
    x: 4,
    y: 44,
  });
});

test.each([
  [CLEAN.replace('value="2"', 'value="9"'), /object 1: property "to" points to object 9/],
  [CLEAN.replace('orthogonal', 'isometric'), /solid tiles stop nothing, because it is isometric/],
  [
    tmx(layer(ROWS, { parallaxx: 0.5 }, SOLID)),
    /layer "Ground": only an orthogonal layer with no parallax/,
  ],
])('warns of what will not work (%#)', async (text, warning) => {
  expect((await game.convert(text)).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['a.TMX', '', true],
  ['a.tmj', '', true],
  ['a.json', `\ufeff${json()}`, true],
  ['a.json', json().slice(0, 30), true],
  ['a.json', JSON.stringify(JSON_TILESET), false],
  ['a.json', '{"type":"template","object":{}}', false],
  ['a.json', 'null', false],
  ['a.tsx', TILESET, false],
])('isMapFile %s (%#)', (name, content, expected) => {
  expect(isMapFile(game.write(name, content))).toBe(expected);
});
