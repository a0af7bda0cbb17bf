import { expect, test } from 'vitest';
import {
  aLayer,
  BLUE,
  cel,
  celHead,
  chunk,
  CLEAR,
  dwords,
  join,
  RED,
  sprite,
  words,
  zeros,
} from '../../tools/assets/aseprite-file.ts';
import { picture } from '../../tools/assets/project.ts';
import { boot } from './boot.ts';

const named = (name) => join(words(Buffer.byteLength(name)), name);
const tags = (...all) =>
  chunk(
    0x2018,
    words(all.length),
    zeros(8),
    ...all.map(([name, from, to, direction = 0, repeat = 0]) =>
      join(words(from, to), [direction], words(repeat), zeros(10), named(name)),
    ),
  );
/** Each key is its frame, x, y, width and height, and then its pivot if `flags` is 2. */
const slice = (name, flags, ...keys) =>
  chunk(0x2022, dwords(keys.length, flags, 0), named(name), dwords(...keys.flat()));
const link = (layer, frame) => chunk(0x2005, celHead(layer, 0, 1), words(frame));
const palette = (first, ...colors) =>
  chunk(
    0x2019,
    dwords(colors.length, first, first + colors.length - 1),
    zeros(8),
    ...colors.map((color) => join(words(0), color)),
  );

function pixelsOf({ textures }, key, name) {
  const { source, cutX, cutY, cutWidth } = textures.getFrame(key, name);
  const context = document.createElement('canvas').getContext('2d');
  context.drawImage(source.image, 0, 0);
  return [...context.getImageData(cutX, cutY, cutWidth, 1).data];
}

test('a file gives a texture, and an animation for each tag', async () => {
  const first = [
    aLayer(),
    tags(['walk', 0, 2], ['back', 1, 2, 1, 2], ['sway', 0, 2, 2], ['é', 0, 2, 3, 1]),
    cel(0, [RED, RED]),
  ];
  const later = [[cel(0, [BLUE], { x: 1 })], [link(0, 1)]];
  const { scene, warnings } = await boot({ 'images/hero #1.ASE': sprite(first, { later }) });
  const played = (tag) => {
    const { frames, repeat } = scene.anims.get(`hero #1/${tag}`);
    return `${frames.map(({ textureFrame, duration }) => `${textureFrame}:${duration}`)} ${repeat}`;
  };
  expect(['walk', 'back', 'sway', 'é'].map(played)).toEqual([
    '0:100,1:200,2:300 -1',
    '2:300,1:200 1',
    '0:100,1:200,2:300,1:200 -1',
    '2:300,1:200,0:100 0',
  ]);
  expect([undefined, 1, 2].map((frame) => pixelsOf(scene, 'hero #1', frame))).toEqual(
    [
      [RED, RED],
      [CLEAR, BLUE],
      [CLEAR, BLUE],
    ].map((row) => row.flat()),
  );
  expect(warnings).toEqual([]);
});

test('each frame of an indexed file has the palette of its time', async () => {
  const first = [palette(0, CLEAR, RED, RED), aLayer(), cel(0, [1, 2])];
  const later = [[palette(2, BLUE), link(0, 0)]];
  const { scene } = await boot({ 'a.aseprite': sprite(first, { depth: 8, later }) });
  expect([0, 1].map((frame) => pixelsOf(scene, 'a', frame))).toEqual([
    [...RED, ...RED],
    [...RED, ...BLUE],
  ]);
});

test("a slice is a frame, and the one pivot is each frame's origin", async () => {
  const first = [
    aLayer(),
    cel(0, [RED, BLUE]),
    slice('bell', 0, [0, 1, 0, 1, 1]),
    slice('feet', 2, [0, 0, 0, 2, 1, 0, 1], [1, 1, 0, 1, 1, 1, 1]),
    slice('bell', 0, [0, 0, 0, 1, 1]),
  ];
  const { scene, warnings } = await boot({ 'a.aseprite': sprite(first, { later: [[]] }) });
  const originOf = (frame) => {
    const { originX, originY } = scene.add.image(0, 0, 'a', frame);
    return `${originX},${originY}`;
  };
  expect(pixelsOf(scene, 'a', 'bell')).toEqual(BLUE);
  expect([0, 1, 'feet', 'bell'].map(originOf)).toEqual(['0,1', '1,1', '0,1', '0.5,0.5']);
  expect(warnings).toEqual([expect.stringMatching(/a.aseprite has a slice "bell" whose name/)]);
});

test('a slice of a trimmed export keeps its size and its place', async () => {
  const frame = {
    frame: { x: 2, y: 0, w: 6, h: 8 },
    trimmed: true,
    spriteSourceSize: { x: 3, y: 0, w: 6, h: 8 },
    sourceSize: { w: 16, h: 8 },
  };
  const slices = [{ name: 'key', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 8, h: 8 } }] }];
  const { scene } = await boot({
    'icons.json': JSON.stringify({ frames: { 'icons.aseprite': frame }, meta: { slices } }),
    'icons.png': await picture(8, 8),
  });
  const cut = scene.textures.getFrame('icons', 'key');
  expect([cut.cutX, cut.cutWidth, cut.x, cut.realWidth]).toEqual([2, 5, 3, 8]);
});

test('a portrait leaves its name to the file of its speaker', async () => {
  const { scene, warnings } = await boot({
    'images/elder.aseprite': sprite([aLayer(), cel(0, [RED])]),
    'images/portraits/elder.png': await picture(8, 8),
  });
  const widths = ['elder', 'portraits/elder'].map((key) => scene.textures.getFrame(key).width);
  expect([widths, warnings]).toEqual([[2, 8], []]);
});

test('an export wins, and an image with a longer name is no export', async () => {
  const source = sprite([aLayer(), cel(0, [RED])]);
  const png = await picture(8, 8);
  const { scene, warnings } = await boot({
    ...{ 'images/a.aseprite': source, 'images/a.png': png },
    ...{ 'images/b.aseprite': source, 'images/b.4x4.png': png },
    ...{ 'images/c.aseprite': source, 'images/c-face.png': png },
    ...{ 'sources/d.aseprite': source, 'images/cave/d.png': png },
  });
  expect([...'abcd'].map((key) => scene.textures.getFrame(key).width)).toEqual([8, 4, 2, 8]);
  expect(warnings).toEqual([]);
});
