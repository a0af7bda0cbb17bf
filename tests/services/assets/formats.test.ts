import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import {
  aseprite,
  frame,
  picture,
  speckled,
  textFont,
  xmlAtlas,
  xmlFont,
} from '../../tools/assets/project.ts';
import { boot } from './boot.ts';

const png = await picture(32, 8);
const all = (names, content) => Object.fromEntries(names.map((name) => [name, content]));

test('a file answers to its path key, and to its name if no other has it', async () => {
  const { scene } = await boot({
    'images/slime/idle.png': await picture(1, 1),
    'images/bat/idle.png': await picture(2, 2),
    'images/bat/wing.png': await picture(3, 3),
    'images/chars/hero.json': aseprite([{ name: 'walk', from: 0, to: 1 }]),
    'images/chars/hero.png': png,
    'data/hero.json': '"data"',
    'data/en/words.json': '"en"',
    'data/fr/words.json': '"fr"',
    'data/fr/rude.json': '"zut"',
  });
  const width = (key) => scene.add.image(0, 0, key).width;
  expect(['slime/idle', 'bat/idle', 'wing', 'bat/wing', 'hero', 'chars/hero'].map(width)).toEqual([
    1, 2, 3, 3, 8, 8,
  ]);
  expect(scene.textures.exists('idle')).toBe(false);
  expect(
    ['hero', 'en/words', 'fr/words', 'words', 'rude', 'fr/rude'].map((key) =>
      scene.cache.json.get(key),
    ),
  ).toEqual(['data', 'en', 'fr', undefined, 'zut', 'zut']);
  expect(['hero/walk', 'chars/hero/walk'].map((key) => scene.anims.exists(key))).toEqual([
    true,
    true,
  ]);
});

test.each([
  ['hero_run', ['hero_run_0', 'hero_run_2', 'hero_run_10']],
  ['Run', ['Run (1)', 'Run (2)', 'Run (10)']],
  ['bat/fly', ['bat/fly/1', 'bat/fly/9', 'bat/fly/10']],
  ['Idle', ['ninja/Idle__000', 'ninja/Idle__001']],
  ['ninja/walk', ['ninja/walk1', 'ninja/walk02']],
])('numbered images make the animation %s, and stay images', async (key, names) => {
  const { display, scene } = await boot(
    all(
      names.map((name) => `images/${name}.png`),
      png,
    ),
  );
  const sprite = scene.add.sprite(0, 0, names[0]).play(key);
  display.run(50);
  for (const name of [...names, names[0]]) {
    expect(sprite.texture).toBe(scene.textures.get(name));
    display.run(100);
  }
});

test.each([
  ['tiles.8x8.spacing1', 26, 17, [0, 0], [18, 9]],
  ['tiles.8x8.spacing1', 27, 18, [0, 0], [18, 9]],
  ['tiles.8x8.margin1.spacing2', 30, 20, [1, 1], [21, 11]],
  ['tiles.8x8.Spacing2.Margin1', 30, 20, [1, 1], [21, 11]],
])('%s at %i×%i has six frames', async (name, width, height, first, last) => {
  const { scene, warnings } = await boot({ [`images/${name}.png`]: await picture(width, height) });
  const frames = scene.textures.get('tiles').getFramesFromTextureSource(0);
  const corners = frames.map(({ cutX, cutY }) => [cutX, cutY]);
  expect([corners.length, corners[0], corners[5], warnings]).toEqual([6, first, last, []]);
});

describe('an XML atlas', () => {
  const frames = [
    'name="a &amp; b.png" x="0" y="0" width="8" height="8"',
    'name="c" x="8" y="0" width="6" height="4" frameX="-2" frameY="-1" frameWidth="10" frameHeight="12" pivotX="5" pivotY="3"',
  ];

  test.each([
    ['names its image', 'sheet.png', 'sheet'],
    ['names an image that was renamed, as Kenney’s do', 'sprites.png', 'sheet'],
    ['has another name than its image', 'art.png', 'art'],
  ])('that %s has frames, and the image stays whole', async (_case, written, image) => {
    const { scene, warnings } = await boot({
      'images/sheet.xml': xmlAtlas(written, ...frames),
      [`images/${image}.png`]: png,
    });
    expect(scene.textures.get('sheet').getFrameNames()).toEqual(['a & b.png', 'c']);
    const trimmed = scene.add.image(0, 0, 'sheet', 'c');
    expect(trimmed).toMatchObject({
      width: 10,
      height: 12,
      originY: 0.25,
      frame: { x: 2, y: 1, cutX: 8, cutWidth: 6 },
    });
    expect([scene.add.image(0, 0, image).width, warnings]).toEqual([32, []]);
  });

  test('gives way to the same atlas as JSON', async () => {
    const { scene, warnings } = await boot({
      'images/hero.xml': xmlAtlas('hero.png', ...frames),
      'images/hero.json': aseprite([]),
      'images/hero.png': png,
    });
    expect([scene.textures.get('hero').getFrameNames().length, warnings]).toEqual([4, []]);
  });
});

test.each([
  ['fonts/tiny.fnt', textFont()],
  ['fonts/tiny.fnt', xmlFont()],
  ['images/ui/tiny.xml', `\ufeff${xmlFont('C:\\art\\old name.png')}`],
  ['data/tiny.txt', textFont().replaceAll('\n', '\r\n')],
  ['tiny.FNT', Buffer.from(`\ufeff${textFont()}`, 'utf16le')],
])('bitmap font %#, saved as %s, sets text with its kerning', async (path, content) => {
  const { scene, warnings } = await boot({ [path]: content, [path.replace(/\w+$/, 'png')]: png });
  expect(scene.add.bitmapText(0, 0, 'tiny', 'AB')).toMatchObject({
    width: 16,
    height: 10,
    fontSize: 8,
  });
  expect([scene.add.image(0, 0, 'tiny').width, warnings]).toEqual([32, []]);
});

test.each([
  [
    'json',
    JSON.stringify({
      frames: {
        turned: { frame: { x: 1, y: 0, w: 5, h: 3 }, rotated: true },
        up: { frame: { x: 5, y: 1, w: 5, h: 3 } },
      },
    }),
  ],
  [
    'xml',
    xmlAtlas(
      'a.png',
      'name="turned" x="1" y="0" width="3" height="5" rotated="true"',
      'name="up" x="5" y="1" width="5" height="3"',
    ),
  ],
])('a turned frame in %s is set upright', async (format, atlas) => {
  const upright = await speckled(5, 3, 0, true).toBuffer();
  const page = sharp(await picture(10, 5)).composite([
    { input: await sharp(upright).rotate(90).toBuffer(), left: 1, top: 0 },
    { input: upright, left: 5, top: 1 },
  ]);
  const { scene } = await boot({
    [`images/a.${format}`]: atlas,
    'images/a.png': await page.toBuffer(),
    'images/wanted.png': upright,
  });
  const pixels = (key, name) =>
    Array.from(
      { length: 15 },
      (_, n) => scene.textures.getPixel(n % 5, Math.floor(n / 5), key, name).color,
    );
  expect(new Set(pixels('wanted')).size).toBe(15);
  expect([pixels('a', 'turned'), pixels('a', 'up')]).toEqual([pixels('wanted'), pixels('wanted')]);
  expect(scene.textures.getFrame('a', 'turned')).toMatchObject({ rotated: false, width: 5 });
});

test('createFromAseprite makes animations named by their tags, for the game or one sprite', async () => {
  const tags = [
    { name: 'walk', from: 0, to: 1 },
    { name: 'die', from: 2, to: 3, direction: 'reverse' },
  ];
  const { scene } = await boot({ 'images/hero.json': aseprite(tags), 'images/hero.png': png });
  const sprite = scene.add.sprite(0, 0, 'hero');
  expect(sprite.anims.createFromAseprite('hero', ['die'])).toHaveLength(1);
  expect([sprite.anims.exists('die'), scene.anims.exists('die')]).toEqual([true, false]);

  const made = scene.anims.createFromAseprite('hero');
  const summary = ({ key, repeat, frames }) => [
    key,
    repeat,
    ...frames.map((it) => `${it.frame.cutX} ${it.duration}`),
  ];
  expect(made.map(summary)).toEqual([
    ['walk', 0, '0 100', '8 200'],
    ['die', 0, '24 400', '16 300'],
  ]);
});

test('an atlas with a normal map has both pictures turned', async () => {
  const { scene } = await boot({
    'images/a.json': JSON.stringify({
      frames: { a: frame(0, { rotated: true }) },
      meta: { image: 'a.png', normalMap: 'n.png' },
    }),
    'images/a.png': png,
    'images/n.png': png,
  });
  const { source, dataSource } = scene.textures.get('a');
  expect([source[0].width, dataSource[0].width]).toEqual([10, 10]);
});
