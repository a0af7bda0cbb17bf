import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readAseprite } from '../../../tools/assets/aseprite.ts';
import {
  aLayer,
  BLUE,
  cel,
  celHead,
  chunk,
  CLEAR,
  dwords,
  RED,
  sprite,
  words,
  zeros,
} from '../assets/aseprite-file.ts';
import { convert, ldtk, level, tile, tiles } from '../ldtk/projects.ts';
import { grid, layer, pattern, project, TILESET, tmx } from './maps.ts';

const red = [aLayer(), cel(0, [RED, RED])];
const uuid = Buffer.alloc(16, 0xab);
const faintGroup = [
  aLayer({ type: 1, opacity: 51 }),
  aLayer({ level: 1 }),
  aLayer({ level: 1 }),
  cel(1, [RED, RED]),
  cel(2, [BLUE]),
];
const palette = chunk(0x2019, dwords(2, 0, 1), zeros(8), words(0), RED, words(0), BLUE);
const packed = deflateSync(Buffer.from([CLEAR, CLEAR, RED, BLUE].flat()));
const tileset = chunk(
  0x2023,
  dwords(0, 2, 2),
  words(2, 1),
  zeros(16),
  words(0),
  dwords(packed.length),
  packed,
);
const masks = dwords(0x1fffffff, 0x80000000, 0x40000000, 0x20000000);
const tilemap = chunk(
  0x2005,
  celHead(0, 0, 3),
  words(1, 1, 32),
  masks,
  zeros(10),
  deflateSync(dwords(0x80000001)),
);

test.each([
  [
    'a layer partly off the canvas',
    sprite([...red, aLayer(), cel(1, [RED, BLUE], { x: -1 })]),
    [BLUE, RED],
  ],
  ['a hidden layer', sprite([...red, aLayer({ visible: 0 }), cel(1, [BLUE])]), [RED, RED]],
  [
    'a hidden group',
    sprite([...red, aLayer({ visible: 0, type: 1 }), aLayer({ level: 1 }), cel(2, [BLUE])]),
    [RED, RED],
  ],
  ['a cel moved behind', sprite([...red, aLayer(), cel(1, [BLUE], { z: -1 })]), [RED, RED]],
  ['opacity', sprite([aLayer({ opacity: 51 }), cel(0, [RED])]), [[255, 0, 0, 51], CLEAR]],
  ['multiply', sprite([...red, aLayer({ blend: 1 }), cel(1, [BLUE])]), [[0, 0, 0, 255], RED]],
  ['grey', sprite([aLayer(), cel(0, [[90, 255]])], { depth: 16 }), [[90, 90, 90, 255], CLEAR]],
  ['a palette', sprite([palette, aLayer(), cel(0, [0, 1])], { depth: 8 }), [CLEAR, BLUE]],
  ['a tilemap layer', sprite([tileset, aLayer({ type: 2 }), tilemap]), [BLUE, RED]],
  ['only the older chunk count', sprite(red, { count: 0 }), [RED, RED]],
  ['no layer opacity', sprite([aLayer({ opacity: 0 }), cel(0, [RED])], { flags: 0 }), [RED, CLEAR]],
  [
    'layer UUIDs',
    sprite([aLayer({ uuid }), aLayer({ uuid }), cel(0, [RED]), cel(1, [BLUE], { x: 1 })], {
      flags: 5,
    }),
    [RED, BLUE],
  ],
  [
    "a group's opacity",
    sprite(faintGroup, { flags: 3 }),
    [
      [0, 0, 255, 51],
      [255, 0, 0, 51],
    ],
  ],
  ['groups that have no opacity', sprite(faintGroup), [BLUE, RED]],
  ['no picture', sprite([aLayer()]), [CLEAR, CLEAR]],
])('an Aseprite file with %s', (_name, bytes, pixels) => {
  expect([...readAseprite(bytes, 100).draw(0).rgba]).toEqual(pixels.flat());
});

test('is a tileset in either editor, or says why not', async ({ onTestFinished }) => {
  const game = await project();
  onTestFinished(game.remove);
  const world = ldtk([level('One', [tiles([tile(0, 0, 1)])])]);
  const both = async (world) => [await game.convert(tmx(layer([[2]]))), await convert(game, world)];
  const sheets = (levels) => levels.map(({ images }) => [...images.values()]);
  const fromPng = sheets(await both(world));

  const whole = sprite([aLayer(), cel(0, grid(16, 16, pattern).flat(), { rows: 16 })], {
    width: 16,
    height: 16,
  });
  game.write('tilesets/tiles.aseprite', whole);
  game.write('tilesets/tiles.tsx', TILESET.replace('.png', '.aseprite'));
  expect(sheets(await both(world.replace('.png', '.aseprite')))).toEqual(fromPng);

  for (const [bytes, cause] of [
    [whole.subarray(0, 200), 'cut short'],
    [sprite([aLayer({ blend: 19 }), cel(0, [RED])]), 'layer "L" has the unknown blend mode 19'],
    [sprite([], { width: 9000, height: 9000 }), 'too large'],
  ]) {
    game.write('tilesets/tiles.aseprite', bytes);
    await expect(both(world)).rejects.toThrow(
      new RegExp(`"tiles.aseprite" cannot be read .*${cause}`),
    );
  }
});
