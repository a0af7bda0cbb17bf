import { truncateSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { FileCache } from '../../../tools/assets/files.ts';
import { collectAssets } from '../../../tools/assets/index.ts';
import { aseprite, frame, map, picture, project, svg, tileset, wav } from './project.ts';

const png = await picture(32, 8);
const tiles = { 'levels/tiles.tsx': tileset(), 'levels/tiles.png': await picture(16, 8) };
const text = (bytes) => Buffer.from(bytes).toString();

async function scan(files) {
  const catalog = await Catalog.scan(project(files).root);
  expect(catalog.fault).toBeUndefined();
  return catalog;
}

test('a key is the name without folder or extension, in any script or letter case', async () => {
  const { keys } = await scan({
    'images/Big Boss.PNG': png,
    'images/deep/宝石.v2.webp': await picture(8, 8, 'red', 'webp'),
    'images/cafe\u0301.JPEG': await picture(8, 8, 'red', 'jpeg'),
    'images/run.8x8.png': png,
    'images/sky_32x8.png': png,
    'audio/music/theme.ogg': 'x',
    'Audio/SFX/Coin.WAV': wav(),
    'fonts/Press Start 2P.woff2': 'x',
    'data/credits.json': 'null',
    'data/skins.json': '{"textures": [{"frames": 4}]}',
    'fonts/OFL.txt': 'ships, with no key',
  });
  expect(keys.map(({ kind, key }) => `${kind} ${key}`).sort()).toEqual([
    'Data credits',
    'Data skins',
    'Effect Coin',
    'Font Press Start 2P',
    'Image Big Boss',
    'Image caf\u00e9',
    'Image deep/宝石.v2',
    'Image run',
    'Image sky_32x8',
    'Image 宝石.v2',
    'Music theme',
  ]);
});

test('one sound in several formats is one key, with the best format first', async () => {
  const { pack } = await scan({
    'audio/sfx/a.WAV': 'x',
    'audio/sfx/a.mp3': 'x',
    'audio/sfx/a.ogg': 'x',
  });
  const url = ['ogg', 'mp3', 'WAV'].map((format) => `assets/audio/sfx/a.${format}`);
  expect(pack).toEqual([{ type: 'audio', keys: ['a'], url }]);
});

test("leftovers and Tiled's sources do not ship, and the rest of public/ does", async () => {
  const leftovers = `.DS_Store images/Thumbs.db images/desktop.ini images/._a.png images/a.aseprite
    images/a.PSD images/a.png~ __MACOSX/a.png .git/a.png game.tiled-project game.tiled-session
    sets/a.tsx sets/a.tx sets/a.tsj levels/unused.png levels/a.tmx.Xy12Zq ../.DS_Store`.split(
    /\s+/,
  );
  const { root } = project({
    ...Object.fromEntries(leftovers.map((name) => [name, 'x'])),
    'sets/b.json': '{"type":"tileset","tiledversion":"1.8.2"}',
    'images/a.png': png,
    '../icon.ico': 'x',
  });
  expect([...(await collectAssets(root)).keys()]).toEqual(['assets/images/a.png', 'icon.ico']);
});

test('a project with no public/ has no files', async () => {
  expect((await collectAssets(project({}).root)).size).toBe(0);
});

test('JSON with a byte-order mark and CRLF reads as the clean file does', async () => {
  const { files } = await scan({ 'data/a.json': '\ufeff{\r\n"é": 1}' });
  expect(JSON.parse(text(files.get('assets/data/a.json')))).toEqual({ é: 1 });
});

test.each([
  [svg('viewBox="0 0 40 20"'), 40, 20],
  ['\ufeff' + svg('viewBox="-5, -5, 40, 20" width="100%" height="100%"'), 40, 20],
  [svg('viewBox="0 0 40 20" width="80px"'), 80, 40],
  [svg('viewBox="0 0 40 20" height="10"'), 20, 10],
  ['<svg width="40" height="20"/>', 40, 20],
  ["<!-- <svg> --><svg\r\nviewBox='0 0 40 20' stroke-width='2'/>", 40, 20],
  ['<!DOCTYPE svg [<!ENTITY n "urn:n">]>' + svg('xmlns:i="&n;" viewBox="0 0 40 20"'), 40, 20],
])('an SVG ships with a size and a namespace: %s', async (source, width, height) => {
  const bytes = (await scan({ 'images/a.svg': source })).files.get('assets/images/a.svg');
  expect(text(bytes)).toContain('xmlns="http://www.w3.org/2000/svg"');
  expect(text(bytes)).toMatch(new RegExp(`width="${width}(px)?"`));
  expect(text(bytes)).toMatch(new RegExp(`height="${height}(px)?"`));
  expect(await sharp(bytes).metadata()).toMatchObject({ width, height });
});

describe("Aseprite's tags", () => {
  test.each([
    ['forward', undefined, '012', -1],
    ['reverse', '2', '210', 1],
    ['pingpong', undefined, '0121', -1],
    ['pingpong', '3', '0121012', 0],
    ['pingpong_reverse', '2', '21012', 0],
  ])('%s, repeat %s', async (direction, count, order, repeat) => {
    const tags = [{ name: 'walk', from: 0, to: 2, direction, repeat: count }];
    const { animations } = await scan({
      'images/hero.json': aseprite(tags),
      'images/hero.png': png,
    });
    const frames = [...order].map((n) => ({
      frame: `hero ${n}.aseprite`,
      duration: 100 * (+n + 1),
    }));
    expect(animations).toEqual([
      { key: 'hero/walk', tag: 'walk', defaultTextureKey: 'hero', frames, repeat },
    ]);
  });

  test.each(['C:\\art\\h\u00e9ro.png', '/home/me/he\u0301ro.png', '.\\h\u00e9ro.png'])(
    'the image may be written as %s',
    async (image) => {
      const { keys } = await scan({
        'images/a.json': aseprite([], image),
        'images/he\u0301ro.png': png,
      });
      expect(keys).toEqual([{ kind: 'Image', key: 'a' }]);
    },
  );
});

test.each([
  ['old-name.png', 'hero.png'],
  ['art/hero.png', 'hero.png'],
  ['art/sheet.png', 'sheet.png'],
])('an atlas that names a stale %s takes the %s beside it', async (written, image) => {
  const { files } = await scan({
    'images/hero.json': aseprite([], written),
    [`images/${image}`]: png,
  });
  const { textures } = JSON.parse(text(files.get('assets/images/hero.json.atlas.json')));
  expect(textures[0].image).toBe(`assets/images/${image}`);
});

test.each(['levels/big.tmx', 'levels/big.json', 'levels/big.ldtk', 'maps/big.json', 'big.xml'])(
  'a %s of 600 MB is refused by its size',
  async (name) => {
    const { root, path } = project({ [name]: '' });
    truncateSync(path(name), 600e6);
    await expect(collectAssets(root)).rejects.toThrow(/big\.\w+.* over the limit of 256 MB/);
  },
);

describe('levels', () => {
  test('are in natural order, and ship as JSON with no source', async () => {
    const names = ['10 end.tmx', 'world/2-b.TMX', '1-a.tmx', 'e\u0301te\u0301.tmx', 'Zoo.tmx'];
    const maps = names.map((name) => [
      `levels/${name}`,
      map('1,2', name.includes('/') ? '../tiles.tsx' : 'tiles.tsx'),
    ]);
    const catalog = await scan({ ...tiles, ...Object.fromEntries(maps) });
    await catalog.convert();
    expect(catalog.fault).toBeUndefined();
    expect(catalog.levels.map(({ name }) => name)).toEqual([
      '1-a',
      '2-b',
      '10 end',
      '\u00e9t\u00e9',
      'Zoo',
    ]);
    expect(catalog.pack).toEqual([]);
    const level = JSON.parse(text(catalog.files.get('assets/levels/2-b.json')));
    expect(level.layers[0].data).toEqual([1, 2]);
    expect(catalog.files.has(`assets/levels/${level.tilesets[0].image}`)).toBe(true);
    expect([...catalog.files.keys()].filter((name) => !/\.(json|png)$/.test(name))).toEqual([]);
  });

  test('that share a name go by their paths, in the order of their folders', async () => {
    const names = ['w10/1', 'w2/1', 'w2/2', 'w1/boss', 'w1/1', 'w10/BOSS'];
    const { levels } = await scan(Object.fromEntries(names.map((n) => [`levels/${n}.tmx`, map()])));
    expect(levels.map(({ keys }) => keys.join('=')).join(' ')).toBe(
      'w1/1 w1/boss w2/1 2=w2/2 w10/1 w10/BOSS',
    );
    expect(levels[0].address).toBe('assets/levels/w1/1.json');
  });

  test('are converted again only when one of their sources has changed', async () => {
    const { root, save } = project({
      ...tiles,
      'levels/other.tsx': tileset(),
      'levels/a.tmx': map(),
      'levels/b.tmx': map('1,2', 'other.tsx'),
    });
    const cache = new FileCache();
    const convertAll = async () => {
      await new Promise((done) => setTimeout(done, 50)); // a file saved just now is never kept
      const catalog = await Catalog.scan(root, cache);
      await catalog.convert();
      return Promise.all(catalog.levels.map(({ file }) => cache.get(file, null)));
    };
    const [a, b] = await convertAll();
    save('levels/other.tsx', tileset().replace('"tiles"', '"other"'));
    const [newA, newB] = await convertAll();
    expect(newA).toBe(a);
    expect([b, newB].map(({ json }) => JSON.parse(json).tilesets[0].name)).toEqual([
      'tiles',
      'other',
    ]);
  });
});

const atlas = (json) => ({ 'images/hero.json': json, 'images/hero.png': png });
const tag = { name: 'walk', from: 0, to: 1 };

test.each([
  [
    { 'images/a.png': png, 'images/a.svg': svg('viewBox="0 0 1 1"') },
    /a.svg and .*a.png both claim "a"/,
  ],
  [{ 'images/a.png': png, 'images/a.8x8.png': png }, /a.png and .*a.8x8.png both/],
  [{ 'levels/a.tmx': map(), 'levels/A.tmj': '{}' }, /levels\/a.tmx and .*levels\/A.tmj both/],
  [{ 'audio/sfx/a.ogg': '' }, /a.ogg is empty/],
  [{ 'images/a.png': png.subarray(0, -24) }, /a.png is cut short/],
  [{ 'images/a.png': 'words' }, /a.png is cut short or is no image/],
  [{ 'images/a.png': await picture(8, 8, 'red', 'tiff') }, /a.png holds tiff data/],
  [{ 'images/a.png': await picture(16_385, 1) }, /a.png is 16385×1. Scale it/],
  [{ 'images/a.svg': '<svg viewBox="0 0 1 1">\n<g>\n</svg>' }, /a.svg is cut short.*line \d/],
  [{ 'images/a.svg': svg('') }, /a.svg has no size/],
  [{ 'images/a.64x8.png': png }, /a.64x8.png is 32×8, which frames of 64×8/],
  [{ 'images/__WHITE.png': png }, /__WHITE.png has a name that Phaser uses/],
  [{ 'data/a.json': '{\n"a": 1,\n}' }, /a.json is cut short or is not JSON .*line 3/],
  [{ 'data/a.json': '{\n"first": 1,\n"second": NaN,\n"third": 3\n}' }, /a.json .*line 3:.*again/],
  [{ 'data/a.json': '[\n1,\n' }, /a.json is cut short .*line 3:/],
  [atlas(aseprite([{ ...tag, direction: 'Reverse' }])), /fault at meta.frameTags.0.direction/],
  [{ 'data/a.json': Buffer.from('"é"', 'latin1') }, /a.json is not UTF-8/],
  [
    { 'images/a.json': aseprite([], 'Hero.png'), 'images/hero.png': png },
    /"Hero.png", but the file is .*images\/hero.png. Letter case/,
  ],
  [
    { 'images/hero.json': aseprite([], 'gone.png') },
    /hero.json names the image "gone.png", but there is no/,
  ],
  [atlas(aseprite([{ ...tag, to: 4 }])), /has 4 frames, but the tag "walk" runs from 0 to 4/],
  [atlas(aseprite([tag, tag])), /two tags that make the animation "hero\/walk"/],
  [atlas(JSON.stringify({ frames: { a: frame(25) } })), /frame "a" outside .*hero.png \(32×8\)/],
  [atlas(JSON.stringify({ frames: { a: frame(0), b: frame('8') } })), /fault at frames.1.frame.x/],
  [{ ...tiles, 'levels/a.tmx': map().slice(0, -20) }, /a\.tmx/],
  [{ 'levels/a.tmx': map() }, /tiles\.tsx/],
])('bad input %# is refused, with its file and cause', async (files, message) => {
  await expect(collectAssets(project(files).root)).rejects.toThrow(message);
});
