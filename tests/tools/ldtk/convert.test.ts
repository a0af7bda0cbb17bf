import path from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { pattern, png, project, X, Y } from '../tiled/maps.ts';
import {
  convert,
  entities,
  entity,
  field,
  intGrid,
  ldtk,
  level,
  tile,
  tiles,
  TILES,
} from './projects.ts';

let game;
beforeEach(async () => {
  game = await project();
});
afterEach(() => game.remove());

const ROWS = [
  [0, 2, 0],
  [1, 1, 1],
];
const WALLS = intGrid(ROWS, ['walls', 'ladder']);
const one = (layers, fields, projectFields) =>
  convert(game, ldtk([level('One', layers, fields)], projectFields));

/** A shipped image's pixels, less any border. */
async function pixelsOf({ images, plan }, name) {
  const { data, info } = await sharp(images.get(name)).raw().toBuffer({ resolveWithObject: true });
  const { margin } = plan.sheets[name];
  return (x, y) => [...data.subarray(((y + margin) * info.width + x + margin) * 4).subarray(0, 4)];
}

test('a level has its layers from the bottom up, its size, colour and sources', async () => {
  const art = tiles([tile(0, 0, 1, { f: 1 }), tile(16, 8, 2, { f: 2 })], {
    __opacity: 0.5,
    __pxTotalOffsetX: 3,
  });
  const { map, plan, sources, warnings } = await one([art, entities([entity('Player')]), WALLS], {
    pxWid: 20,
  });
  expect(map.layers).toMatchObject([
    { name: 'Grid', data: ROWS.flat() },
    { name: 'Entities' },
    { name: 'Art', data: [X + 4, 0, 0, 0, 0, Y + 5] },
  ]);
  expect(plan.tileLayers).toMatchObject([
    { depth: -1, visible: true },
    { depth: 9.5, alpha: 0.5, x: 3 },
  ]);
  expect(plan).toMatchObject({ bounds: { width: 20, height: 16 }, background: '#102030' });
  expect(sources).toEqual(
    ['levels/world.ldtk', 'tilesets/tiles.png'].map((it) => path.join(game.assets, it)),
  );
  expect(warnings).toEqual([]);
});

describe('gives the same level', () => {
  const whole = level('One', [entities([entity('Gem')]), tiles([tile(0, 0, 1)]), WALLS]);
  test.each([
    ['with a byte-order mark and CRLF', () => `\ufeff${ldtk([whole]).replaceAll('\n', '\r\n')}`],
    [
      'in one of several worlds',
      () => ldtk([whole], { levels: [], worlds: [{ levels: [] }, { levels: [whole] }] }),
    ],
    [
      'saved separately',
      () => {
        game.write('levels/world/One.ldtkl', JSON.stringify(whole));
        return ldtk([whole], {
          levels: [{ ...whole, layerInstances: null, externalRelPath: 'world/One.ldtkl' }],
        });
      },
    ],
  ])('%s', async (_name, save) => {
    expect((await convert(game, save())).json).toBe((await convert(game, ldtk([whole]))).json);
  });
});

describe('an IntGrid', () => {
  test.each([
    ['walls', true],
    ['Dirt', true],
    ['StoneWall2', true],
    ['water', false],
    ['ladder', false],
    ['lava', false],
    ['grass', false],
    ['wall_background', false],
    ['ice_solid', true],
    ['lava_solid', true],
    ['dirt_passable', false],
    ['not_solid', false],
    ['one_way', true],
  ])('value called %s: solid is %s', async (name, solid) => {
    const { plan } = await one([intGrid([[1]], [name])]);
    expect(plan.solidTiles).toEqual(solid ? [1] : []);
    expect(plan.tiles[1]).toMatchObject({ type: name.toLowerCase(), solid });
  });

  test.each([
    [
      'its group',
      'ice',
      { definition: { intGridValuesGroups: [{ uid: 9, identifier: 'walls' }] } },
      [1],
    ],
    ['its layer', 'ice', { __identifier: 'Collisions' }, [1]],
    ['its own name first', 'water', { __identifier: 'Collisions' }, []],
    ['a new layer, with no name', null, { __identifier: 'IntGrid' }, [1]],
    ['a named layer, with no name', null, { __identifier: 'Water' }, []],
  ])('value goes by %s', async (_name, name, fields, solid) => {
    expect((await one([intGrid([[1]], [name], fields)])).plan.solidTiles).toEqual(solid);
  });

  test('value can be asked for by each word of its name', async () => {
    const { plan } = await one([intGrid([[1, 2]], ['Deep_water', 'OneWayLedge'])]);
    expect(plan.tiles[1].properties).toEqual({
      deep_water: true,
      deep: true,
      water: true,
      solid: false,
    });
    expect(plan.tiles[2].properties).toMatchObject({ oneway: true, ledge: true, solid: true });
  });

  test('is drawn in its colours, unless it has a tileset', async () => {
    const plain = await one([WALLS]);
    expect((await pixelsOf(plain, plain.map.tilesets[0].image))(7, 7)).toEqual([
      0x20, 0x40, 0x60, 255,
    ]);
    const { map, plan } = await one([
      { ...WALLS, __tilesetDefUid: 1, autoLayerTiles: [tile(0, 8, 0)] },
    ]);
    expect(map.layers.map(({ name }) => name)).toEqual(['Grid', 'Grid 2']);
    expect(plan.tileLayers.map(({ visible }) => visible)).toEqual([false, true]);
  });

  test('sets the size of a tile, and other layers keep their own grid', async () => {
    const fine = intGrid(
      [[0, 1, 1, 1, 1, 1], Array(6).fill(1), [0, 0, 1, 1, 1, 1], [0, 0, 1, 1, 1, 1]],
      ['walls'],
      { __gridSize: 4 },
    );
    const { map, plan } = await one([fine, intGrid([[0, 0, 0]])]);
    expect([map.tilewidth, ...plan.tileLayers.map(({ cell }) => cell)]).toEqual([8, undefined, 4]);
    expect(plan.freeSpot).toEqual({ x: 4, y: 12 });
  });
});

describe('tiles', () => {
  test('are drawn where LDtk puts them, each after those that it covers', async () => {
    const position = fc.oneof(fc.constantFrom(0, 8, 16), fc.integer({ min: -9, max: 30 }));
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(position, position), { minLength: 1, maxLength: 20 }),
        async (places) => {
          // Each is told by its alpha.
          const listed = places.map(([x, y], index) => tile(x, y, 0, { a: index / 32 }));
          const { plan } = await one([tiles(listed)]);
          const drawn = plan.tileLayers.flatMap(({ nudged }) =>
            nudged
              .toSorted((a, b) => a[1] - b[1] || a[0] - b[0])
              .map(([column, row, x, y, alpha]) => ({
                index: alpha * 32,
                x: column * 8 + x,
                y: row * 8 + y,
              })),
          );
          expect(drawn.toSorted((a, b) => a.index - b.index).map(({ x, y }) => [x, y])).toEqual(
            places,
          );
          drawn.forEach((over, turn) => {
            const under = drawn
              .slice(0, turn)
              .filter((it) => Math.abs(it.x - over.x) < 8 && Math.abs(it.y - over.y) < 8);
            expect(under.filter(({ index }) => index > over.index)).toEqual([]);
          });
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });

  test('that overlap in reading order share a layer', async () => {
    const { plan } = await one([tiles([tile(1, 0, 0), tile(7, 0, 1), tile(14, 1, 2)])]);
    expect(plan.tileLayers).toHaveLength(1);
  });

  test('are cut with padding and spacing, also where the image ends early', async () => {
    game.write('tilesets/tiles.png', await png(16, 12, pattern));
    const tilesets = [{ ...TILES, padding: 1, spacing: 2 }];
    const made = await one([tiles([{ px: [0, 0], src: [11, 1] }])], {}, { defs: { tilesets } });
    expect(made.map.layers[0].data[0]).toBe(2);
    const at = await pixelsOf(made, made.map.tilesets[0].image);
    expect([at(12, 0), at(16, 7), at(17, 0)[3]]).toEqual([pattern(11, 1), pattern(15, 8), 0]);
  });

  test('have their enum tags and custom data', async () => {
    const marks = {
      enumTags: [{ enumValueId: 'Solid', tileIds: [1] }],
      customData: [{ tileId: 1, data: 'hi' }],
    };
    const { plan } = await one(
      [tiles([tile(0, 0, 1)])],
      {},
      { defs: { tilesets: [{ ...TILES, ...marks }] } },
    );
    expect([plan.solidTiles, plan.tiles[2].properties]).toEqual([[2], { solid: true, data: 'hi' }]);
  });

  test.each([
    [false, { x: 0, y: 0 }],
    [true, { x: 3, y: 0, stretch: { x: 0.75, y: 0.75 } }],
  ])('have parallax, with scaling %s', async (parallaxScaling, planned) => {
    const { plan } = await one([
      tiles([tile(0, 0, 0)], { definition: { parallaxFactorX: 0.25, parallaxScaling } }),
    ]);
    expect(plan.tileLayers).toMatchObject([{ ...planned, parallax: { x: 0.75, y: 1 } }]);
    expect(plan.parallaxOrigin).toEqual({ x: 12, y: 8 });
  });
});

test('a background image is cropped and stretched', async () => {
  const __bgPos = { topLeftPx: [1, 0], scale: [1.5, 2], cropRect: [0, 4, 16, 8] };
  const made = await one([WALLS], { bgRelPath: '../tilesets/tiles.png', __bgPos });
  const [image] = made.plan.imageLayers;
  expect(image).toMatchObject({ x: 1, width: 16, height: 8, stretch: { x: 1.5, y: 2 }, depth: -1 });
  expect((await pixelsOf(made, image.image))(2, 0)).toEqual(pattern(2, 4));
});

test('a repeating background repeats its crop', async () => {
  const __bgPos = { topLeftPx: [4, 0], scale: [1, 1], cropRect: [0, 4, 16, 8] };
  const made = await one([WALLS], { bgRelPath: '../tilesets/tiles.png', bgPos: 'Repeat', __bgPos });
  const [image] = made.plan.imageLayers;
  expect(image).toMatchObject({ x: 4, width: 16, height: 8, repeatX: true, repeatY: true });
  expect((await pixelsOf(made, image.image))(2, 0)).toEqual(pattern(2, 4));
});

describe('an entity', () => {
  test('is placed by its pivot, and has its fields as plain values', async () => {
    const to = (name, level) => ({ entityIid: `iid-${name}`, levelIid: `iid-${level}` });
    const fieldInstances = [
      field('speed', 'Float', 1.5),
      field('unset', 'Int', null),
      field('tint', 'Color', '#FF8000'),
      field('loot', 'Array<LocalEnum.Item>', ['Key', null, 'Gem']),
      field('path', 'Array<Point>', [{ cx: 2, cy: 0 }]),
      field('key', 'EntityRef', to('Key', 'One')),
      field('to', 'EntityRef', to('Exit', 'Two')),
    ];
    const layer = entities([entity('Door', { fieldInstances }), entity('Key')], {
      __pxTotalOffsetX: 1,
    });
    const levels = [
      level('One', [layer, WALLS], { fieldInstances: [field('par', 'Int', 3)] }),
      level('Two', []),
    ];
    const { plan } = await convert(game, ldtk(levels));
    expect(plan.objects[0]).toMatchObject({
      id: 1,
      type: 'Door',
      name: 'iid-Door',
      x: 13,
      y: 12,
      width: 8,
    });
    expect(plan.objects[0].properties).toEqual({
      speed: 1.5,
      tint: 0xff8000,
      loot: ['Key', 'Gem'],
      path: [{ $point: { x: 21, y: 4 } }],
      key: { $object: 2 },
      to: { level: 'Two', name: 'iid-Exit' },
    });
    expect(plan.properties).toEqual({ par: 3 });
  });

  // The entity is 20 × 4, around 12, 14, and held by the middle of its bottom edge.
  test.each([
    ['Stretch', { y: 14, width: 20, height: 4 }, [7, 7], [15, 7]],
    ['FitInside', { y: 14, width: 4, height: 4 }, [7, 7], [15, 7]],
    ['Cover', { y: 14, width: 20, height: 4 }, [0, 0], [8, 6]],
    ['FullSizeCropped', { y: 14, width: 8, height: 4 }, [0, 0], [8, 4]],
    ['FullSizeUncropped', { y: 12, width: 8, height: 8 }, [0, 0], [8, 0]],
    ['Repeat', { y: 14, width: 20, height: 4 }, [17, 3], [9, 3]],
    ['NineSlice', { y: 14, width: 20, height: 4 }, [7, 3], [11, 7]],
  ])('shows its tile by the mode %s', async (tileRenderMode, box, pixel, source) => {
    const chest = entity('Chest', {
      width: 20,
      height: 4,
      __tile: { tilesetUid: 1, x: 8, y: 0, w: 8, h: 8 },
    });
    const kind = { uid: 5, tileRenderMode, tileOpacity: 0.5, nineSliceBorders: [1, 2, 1, 2] };
    const made = await one([entities([chest])], {}, { defs: { entities: [kind] } });
    expect(made.plan.objects).toMatchObject([{ x: 12, y: 14, width: 20, height: 4 }]);
    expect(made.plan.pictures).toMatchObject([{ x: 12, alpha: 0.5, ...box }]);
    expect((await pixelsOf(made, made.map.tilesets[0].image))(...pixel)).toEqual(
      pattern(...source),
    );
  });

  test("does not show LDtk's own icon", async () => {
    const __tile = { tilesetUid: 2, x: 0, y: 0, w: 16, h: 16 };
    const { plan, warnings } = await one([entities([entity('Player', { __tile })]), WALLS]);
    expect([plan.objects.length, plan.pictures, warnings]).toEqual([1, [], []]);
  });
});

test.each([
  ['Free', [{ name: 'Two', side: 'n', x: 8, y: -40 }]],
  ['LinearHorizontal', [{ name: 'Two', side: 'w', x: -24, y: 0 }]],
  ['LinearVertical', [{ name: 'Two', side: 'n', x: 0, y: -40 }]],
])('a level knows its neighbours in a %s world', async (worldLayout, neighbours) => {
  const levels = [
    level('Two', [WALLS], { worldX: 108, worldY: -40, pxHei: 40 }),
    level('One', [WALLS], { worldX: 100, __neighbours: [{ levelIid: 'iid-Two', dir: 'n' }] }),
  ];
  const { plan } = await convert(game, ldtk(levels, { worldLayout }));
  expect(plan.neighbours).toEqual(neighbours.map((it) => ({ ...it, width: 24, height: 40 })));
});

test("the hash follows its own level, and not the project's others", async () => {
  const hashOf = async (...levels) => (await convert(game, ldtk(levels))).plan.hash;
  const clean = await hashOf(level('One', [WALLS]));
  expect(await hashOf(level('Two', [WALLS]), level('One', [WALLS]))).toBe(clean);
  expect(await hashOf(level('One', [intGrid(ROWS, ['water', 'ladder'])]))).not.toBe(clean);
  expect(await hashOf(level('One', [intGrid(ROWS.toReversed(), ['walls', 'ladder'])]))).not.toBe(
    clean,
  );
});

test.each([
  [[intGrid([[1]], ['ice'])], {}, /level "One": nothing in it is solid\. .*"_solid"/],
  [[WALLS, tiles([tile(0, 0, 0)], { __tilesetDefUid: 2 })], {}, /layer "Art": .*own icons/],
  [
    [WALLS],
    { bgRelPath: 'sky.png', __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 1, 1] } },
    /the background image "sky.png" is missing/,
  ],
  [
    [
      WALLS,
      entities([
        entity('Door', {
          fieldInstances: [field('to', 'EntityRef', { entityIid: 'x', levelIid: 'iid-One' })],
        }),
      ]),
    ],
    {},
    /entity "Door" at 12, 16, field "to": it points to an entity that is gone/,
  ],
])('warns of what will not work (%#)', async (layers, fields, warning) => {
  expect((await one(layers, fields)).warnings).toEqual([expect.stringMatching(warning)]);
});

describe('bad input', () => {
  const door = entity('Door', {
    fieldInstances: [field('n', 'Int', 3)],
    __tile: { tilesetUid: 1, x: 0, y: 0, w: 8, h: 8 },
  });
  const GOOD = ldtk([level('One', [entities([door]), tiles([tile(8, 0, 3)]), WALLS])]);
  const only = (layer, fields) => ldtk([level('One', [layer], fields)]);

  test.each([
    ['cut short', GOOD.slice(0, 400), /line \d+: the JSON is cut short.*from LDtk/],
    ['too old', GOOD.replace('1.5.3', '0.9.3'), 'saved by LDtk 0.9.3'],
    ['no project', '{}', '"defs" is missing'],
    ['a path for a name', GOOD.replace('"One"', '"../One"'), '"identifier" should be letters'],
    [
      'a missing image',
      GOOD.replace('tiles.png', 'gone.png'),
      /tileset "Tiles": the image .* is missing.*LDtk/,
    ],
    [
      'a missing level file',
      only(WALLS, { layerInstances: [] }).replace(
        '"layerInstances": []',
        '"externalRelPath": "a.ldtkl"',
      ),
      'the level file "a.ldtkl" is missing',
    ],
    [
      'a word for a number',
      GOOD.replace('"width": 8', '"width": "wide"'),
      'level "One", layer "Entities", entity "Door": "width" should be number',
    ],
    [
      'a word in an Int',
      GOOD.replace('"__value": 3', '"__value": "x"'),
      'field "n": "value" should be number',
    ],
    [
      'a tile off the image',
      only(tiles([tile(8, 0, 4)])),
      'layer "Art", tile at 8, 0: its picture, at 0, 16, is outside',
    ],
    ['an unknown value', only(intGrid([[1, 7]])), 'layer "Grid", column 1, row 0: 7 is not one of'],
    ['too few values', only({ ...WALLS, __cHei: 3 }), '6 values for its 9 cells'],
    ['a huge layer', only(tiles([], { __cWid: 1e6, __cHei: 1e6 })), 'over the limit'],
    ['a huge level', only(WALLS, { pxWid: 1e9 }), 'over the limit'],
  ])('%s', async (_name, text, message) => {
    const converting = convert(game, text);
    await expect(converting).rejects.toThrow(message);
    await expect(converting).rejects.toThrow(/^\S*levels\/world\.ldtk[,:].*\. [A-Z].*\.$/);
  });

  test('a damaged project converts or gets a worded error, never a crash', async () => {
    const words = [...GOOD.matchAll(/"[^"]*"|\[\]|-?[\d.]+/g)];
    const junk = fc.constantFrom(
      '0',
      '-1',
      '1.5',
      '1e99',
      '9000',
      'null',
      '[]',
      '{}',
      '""',
      '[null]',
      'true',
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...words), junk, async ({ index, 0: word }, replacement) => {
        const text = GOOD.slice(0, index) + replacement + GOOD.slice(index + word.length);
        const outcome = await convert(game, text).catch((it) => it);
        if (outcome instanceof Error) expect(outcome.message).toMatch(/world\.ldtk.*: /);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
