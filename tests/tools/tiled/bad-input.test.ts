import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  cellBytes,
  layer,
  objects,
  pattern,
  png,
  project,
  property,
  TILESET,
  tmx,
} from './maps.ts';

let game;
beforeEach(async () => void (game = await project()));
afterEach(() => game.remove());

const GOOD = tmx(
  layer([
    [1, 2, 0],
    [3, 4, 1],
  ]) + objects(`<object id="7" gid="4" x="1" y="2">${property('n', 'int', 3)}</object>`),
);
const swap = (from, to) => GOOD.replace(from, to);
const packed = (compression, bytes) =>
  swap(
    /<data.*<\/data>/s,
    `<data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data>`,
  );
const chunk = (at) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`;
const infinite = (...layers) =>
  tmx(
    layers
      .map(
        (it) => `<layer name="Far" width="1" height="1"><data encoding="csv">${it}</data></layer>`,
      )
      .join(''),
    { infinite: 1 },
  );
/** 8 GB of zeros, as blocks of one repeated byte. */
const ZSTD_BOMB = Buffer.concat([
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58]),
  ...Array(65536).fill(Buffer.from([2, 0, 0x10, 0])),
]);

test.each([
  ['empty', '', 'map.tmx, line 1: the file is empty'],
  ['cut XML', GOOD.slice(0, GOOD.indexOf('3,4')), /line \d+: the XML is cut short or malformed/],
  ['cut JSON', '{\n"width": 3,\n"layers": [', 'line 3: the JSON is cut short or malformed'],
  [
    'malformed JSON',
    '{\n"width": 3,\n"height": oops,\n"tilewidth": 8,\n"layers": []}',
    'line 3: the JSON is',
  ],
  [
    'a comment in JSON',
    '// x\n{\n"width": 3,\n"height": 3,\n"tilewidth": 8,\n"layers": []}',
    'line 1: the JSON is',
  ],
  ['a merge conflict', swap('3,4,1', '<<<<<<< HEAD\n3,4,1'), 'line 7: a merge conflict'],
  ['UTF-16', Buffer.from(`\ufeff${GOOD}`, 'utf16le'), 'not UTF-8'],
  ['a tileset for a map', TILESET, 'this is a "tileset" file, not a Tiled map'],
  ['no tile size', swap(' tilewidth="8"', ''), 'line 2: "tilewidth" is missing'],
  [
    'a word for a number',
    swap('x="1"', 'x="one"'),
    'line 10, layer "Things", object 7: "x" should be number, not "one"',
  ],
  [
    'a word for an int',
    swap('value="3"', 'value="three"'),
    'object 7, property "n": "three" is not a valid int',
  ],
  [
    'an unknown compression',
    packed('lzma', Buffer.alloc(4)),
    /"compression" should be .*zstd.*not "lzma"/,
  ],
  ['too few cells', swap('3,4,1', '3,4'), 'layer "Ground": the tile data holds only 5 of'],
  ['too many cells', swap('3,4,1', '3,4,1,1'), "holds more than the layer's 6 cells"],
  ['a word for a cell', swap('3,4,1', '3,x,1'), 'value number 5'],
  ['a gap for a cell', swap('3,4,1', '3,,1'), 'value number 5'],
  [
    'cut zlib',
    packed('zlib', deflateSync(cellBytes([1, 1, 1, 1, 1, 1])).subarray(0, 8)),
    'is damaged (zlib',
  ],
  ['cut zstd', packed('zstd', ZSTD_BOMB.subarray(0, 7)), /is damaged|holds only/],
  ['a zlib bomb', packed('zlib', deflateSync(Buffer.alloc(1e7))), 'holds more than'],
  ['a gzip bomb', packed('gzip', gzipSync(Buffer.alloc(1e7))), 'holds more than'],
  ['a zstd bomb', packed('zstd', ZSTD_BOMB), 'holds more than'],
  [
    'a huge layer',
    tmx(layer([[1]], { width: 4001, height: 4000 })),
    '16,004,000 cells, over the limit of 16,000,000',
  ],
  [
    'many large layers',
    tmx(layer([[1]], { width: 3000, height: 3000 }).repeat(2)),
    '18,000,000 cells',
  ],
  ['a huge map', tmx('', { width: 1e6, height: 1e6 }), 'over the limit'],
  ['chunks far apart', infinite(chunk(0) + chunk(1e6)), /layer "Far".*over the limit/],
  ['layers far apart', infinite(chunk(0), chunk(1e6)), 'over the limit'],
  [
    'a tile outside every tileset',
    swap('3,4,1', '3,5,1'),
    'layer "Ground", column 1, row 1: tile id 5 is outside every tileset',
  ],
  ['such a tile object', swap('gid="4"', 'gid="9"'), 'object 7: tile id 9 is outside'],
  [
    'a missing tileset',
    swap('tiles.tsx', 'gone.tsx'),
    'the tileset "../tilesets/gone.tsx" is missing',
  ],
  ['a path on another machine', swap('../tilesets', 'C:\\Users\\me'), 'is missing'],
  [
    'a missing template',
    swap('gid="4"', 'template="gone.tx"'),
    'object 7: the template "gone.tx" is missing',
  ],
  [
    'letter case in a file',
    swap('tiles.tsx', 'Tiles.tsx'),
    'differs in letter case from "tiles.tsx"',
  ],
  [
    'letter case in a folder',
    swap('tilesets/', 'TileSets/'),
    'differs in letter case from "tilesets"',
  ],
])('%s', async (_name, content, message) => {
  const converting = game.convert(content);
  await expect(converting).rejects.toThrow(message);
  await expect(converting).rejects.toThrow(/^\S*levels\/map\.tmx[,:].*\. [A-Z].*\.$/);
});

test.each([
  ['tiles.tsx', () => TILESET.slice(0, 150), 'the XML is cut short'],
  ['tiles.tsx', () => TILESET.replace('tiles.png', 'Tiles.PNG'), 'letter case'],
  [
    'tiles.tsx',
    () => TILESET.replace('tileid="3"', 'tileid="30"'),
    'animation of tile 2: tile id 31',
  ],
  [
    'tiles.png',
    async () => (await png(16, 16, pattern)).subarray(0, 150),
    'the image "tiles.png" cannot be read',
  ],
  ['tiles.png', () => '', 'cannot be read'],
  ['tiles.png', () => png(4, 4, pattern), 'no tile of 8 × 8 fits'],
])('a fault in %s names the tileset and the map (%#)', async (name, content, message) => {
  game.write(`tilesets/${name}`, await content());
  await expect(game.convert(GOOD)).rejects.toThrow(message);
  await expect(game.convert(GOOD)).rejects.toThrow(/tiles\.tsx \(used by \S*map\.tmx\)/);
});

test('a map cut anywhere is refused', async () => {
  for (let length = 0; length < GOOD.trimEnd().length; length++) {
    await expect(game.convert(GOOD.slice(0, length))).rejects.toThrow(/map\.tmx, line \d+: /);
  }
});

test('a damaged map converts or gets a worded error, never a crash', async () => {
  const asJson = JSON.stringify({
    ...(await game.convert(GOOD)).map,
    plan: undefined,
    tilesets: [{ firstgid: 1, source: '../tilesets/tiles.tsx' }],
  });
  const junk = fc.constantFrom(
    '',
    '0',
    '-1',
    '1.5',
    '1e99',
    'null',
    '[]',
    '{}',
    '""',
    '[null]',
    'true',
    '<',
    'group',
    'tile',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(GOOD, asJson),
      fc.nat(),
      junk,
      async (text, at, replacement) => {
        const words = [...text.matchAll(/(?<=:)("\w*"|\[\])|\w+/g)];
        const { index, 0: word } = words[at % words.length];
        const outcome = await game
          .convert(text.slice(0, index) + replacement + text.slice(index + word.length))
          .catch((it) => it);
        if (outcome instanceof Error) expect(outcome.message).toMatch(/map\.tmx.*: /);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});
