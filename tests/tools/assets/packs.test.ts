import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { FileCache } from '../../../tools/assets/files.ts';
import { packSmallImages } from '../../../tools/assets/sheets.ts';
import { frame, picture, project, textFont, wav, xmlAtlas, xmlFont } from './project.ts';

const png = await picture(32, 8);
const ogg = readFileSync('tests/game/public/assets/audio/music/tune.ogg');
const scan = (files) => Catalog.scan(project(files).root);

test('sounds and fonts that share a name go by their paths', async () => {
  const { pack, fault } = await scan({
    'audio/sfx/bat/hit.wav': wav(),
    'audio/sfx/slime/hit.wav': wav(),
    'audio/sfx/ui/click.wav': wav(),
    'audio/sfx/win.wav': wav(),
    'audio/music/win.wav': wav(2),
    'fonts/a/Bold.ttf': 'x',
    'fonts/Bold.ttf': 'x',
  });
  expect(fault).toBeUndefined();
  expect(
    pack
      .map(({ keys }) => keys.join('='))
      .sort()
      .join(' '),
  ).toBe('Bold a/Bold audio/music/win audio/sfx/win bat/hit click=ui/click slime/hit');
  expect(pack.flatMap(({ seconds }) => seconds ?? [])).toEqual([2]);
});

test('a font in several formats is one font', async () => {
  const { keys, fault, warnings } = await scan({
    'fonts/a.otf': 'x',
    'fonts/a.ttf': 'x',
    'fonts/tiny.fnt': textFont(),
    'fonts/tiny.xml': xmlFont(),
    'fonts/tiny.png': png,
  });
  expect([fault, ...warnings]).toEqual([undefined]);
  expect(keys.map(({ kind, key }) => `${kind} ${key}`).sort()).toEqual([
    'BitmapFont tiny',
    'Font a',
    'Image tiny',
  ]);
});

test('an atlas is set upright again when its image changes, and only then', async () => {
  const { root, save } = project({
    'a.json': JSON.stringify({ frames: { a: frame(0, { rotated: true }) } }),
    'a.png': png,
  });
  const cache = new FileCache();
  const upright = async () => {
    await new Promise((done) => setTimeout(done, 50)); // a file saved just now is never kept
    return (await Catalog.scan(root, cache)).files.get('assets/a.json.image0.png');
  };
  const first = await upright();
  expect(await upright()).toBe(first);
  save('a.png', await picture(32, 8, 'blue'));
  expect(await upright()).not.toEqual(first);
});

describe("Aseprite's export options", () => {
  /** The cells that each tag plays, or the refusal. Tags are written 'run:0-3'. */
  async function play(names, tags) {
    const frames = names.split(',').map((name, n) => `"${name}": ${JSON.stringify(frame(n * 8))}`);
    const frameTags = tags.split(',').map((tag) => {
      const [name, from, to] = tag.split(/[:-]/);
      return { name, from: +from, to: +to };
    });
    const { animations, fault, warnings } = await scan({
      'images/h.json': `{"frames": {${frames}}, "meta": ${JSON.stringify({ frameTags })}}`,
      'images/h.png': await picture(96, 8),
    });
    const cells = ({ frames }) => frames.map((it) => names.split(',').indexOf(it.frame)).join('');
    return fault ?? [...animations.map(cells), ...warnings].join(' ');
  }

  test.each([
    ['numbers alone', '07,08,09,10,11', 'a:0-1,b:2-4', '01 234'],
    ['numbers from 1', 'h 1.ase,h 2.ase,h 3.ase', 'a:0-0,b:1-2', '0 12'],
    ['no numbers', 'x,y,z', 'a:1-2', '12'],
    [
      'Split Tags, nested',
      'h #jump 0,h #jump 1,h #jump 2,h #air 0,h #run 0',
      'jump:0-2,air:1-1,run:3-3',
      '012 3 4',
    ],
    [
      'Split Tags, past untagged frames',
      'h #run 0.ase,h #run 1.ase,h #fast run 0.ase',
      'run:2-3,fast run:6-6',
      '01 2',
    ],
    ['Split Tags, with one tag', 'h #run 0.ase,h #run 1.ase', 'run:2-3', '01'],
    ['Split Tags, with numbered tags', 'hit1_0,hit1_1,hit2_0', 'hit1:1-2,hit2:4-4', '01 2'],
    ['named by tags that nest', 'jump 0,air 0,jump 2', 'jump:0-2,air:1-1', '012 1'],
    ['Ignore Empty, outside the tags', 'h 1.ase,h 2.ase,h 4.ase', 'a:1-2,b:4-4', '01 2'],
    [
      'two sprites, by tag',
      'bat_fly:0,bat_fly:1,slug_crawl:0',
      'bat_fly:0-1,slug_crawl:0-0',
      '01 2',
    ],
    [
      'two sprites, by title',
      'bat 0.ase,bat 1.ase,slug 0.ase,slug 1.ase',
      'a:0-0,b:1-1,c:0-1',
      '0 1 23',
    ],
    [
      'a lone frame of a numbered tag',
      'h #hit 0.ase,h #hit 1.ase,h #hit2.ase',
      'hit:0-1,hit2:2-2',
      '01 2',
    ],
    ['{tag}{tagframe}', 'hit10,hit11,hit20', 'hit1:0-1,hit2:2-2', '01 2'],
    ['a title that is a tag too', 'run 0.ase,run 1.ase,run 2.ase', 'idle:0-0,run:1-2', '0 12'],
  ])('%s', async (_option, names, tags, cells) => {
    expect(await play(names, tags)).toBe(cells);
  });

  test.each([
    [
      'h #walk 0.ase,h #walk 1.ase',
      'idle:0-1,walk:2-3',
      /^01 public.* no frames of the tag "idle"/,
    ],
    ['h 1.ase,h 2.ase,h 3.ase', 'a:0-1', /^01 public.* starts at frame 1/],
  ])('%s plays, with a warning', async (names, tags, result) => {
    expect(await play(names, tags)).toMatch(result);
  });

  test.each([
    ['Split Layers', 'h (body) 0,h (body) 1,h (hat) 0,h (hat) 1', 'a:0-1'],
    ['Split Layers', 'h (body) #a 0.ase,h (hat) #a 0.ase', 'a:0-0'],
    ['Split Layers', 'body_0,body_1,hat_0,hat_1', 'a:0-1'],
    ['Split Layers', 'body_a_0,hat_a_0', 'a:0-0'],
    ['Split Layers', 'h (body).ase,h (hat).ase', 'a:0-0'],
    ['Ignore Empty', 'h 0.ase,h 2.ase,h 3.ase,h 4.ase', 'a:0-2'],
    ['Ignore Empty', 'h 2.ase,h 3.ase,h 4.ase', 'a:0-1'],
    ['Split Layers', 'bat 0.ase,bat 1.ase,slug 0.ase', 'fly:0-1,crawl:0-0'],
    ['Ignore Empty', '0,2,3', 'a:0-1'],
    ['Ignore Empty', 'h #a 0,h #a 2,h #b 0,h #b 1', 'a:0-2,b:1-2'],
    ['Ignore Empty', 'a_0,a_2,b_0,b_1,_5', 'a:0-2,b:3-4'],
  ])('%s is refused by name: %s', async (option, names, tags) => {
    expect(await play(names, tags)).toMatch(new RegExp(`h.json .*${option} off`));
  });
});

const font = (content) => ({ 'fonts/tiny.fnt': content, 'fonts/tiny.png': png });
const coded = (info) =>
  font(
    textFont()
      .replace('size=-8', `size=-8 ${info}`)
      .replaceAll('=65', '=192')
      .replaceAll('=66', '=128'),
  );

test.each([
  ['charset="RUSSIAN" unicode=0', 'АЂ'],
  ['charset="ANSI" unicode=0', 'À€'],
  ['charset="" unicode=0', 'À\x80'],
  ['charset="RUSSIAN" unicode=1', 'À\x80'],
])('a bitmap font with %s has Unicode ids', async (info, letters) => {
  const xml = String((await scan(coded(info))).files.get('assets/fonts/tiny.fnt.font.xml'));
  const ids = xml.match(/(?<= (id|first|second)=")\d+/g);
  expect(String.fromCodePoint(...ids)).toBe(letters + letters);
});

test("an XML atlas's pivot holds for the rest of its animation", async () => {
  const frames = [
    'name="run0000" pivotX="2" pivotY="4"',
    'name="run0001" frameWidth="16" frameHeight="16"',
    'name="sit0000" pivotY="8"',
    'name="hat0000"',
  ].map((it) => `${it} x="0" y="0" width="8" height="8"`);
  const { files } = await scan({ 'a.xml': xmlAtlas('a.png', ...frames), 'a.png': png });
  const [page] = JSON.parse(String(files.get('assets/a.xml.atlas.json'))).textures;
  expect(page.frames.map(({ pivot }) => pivot)).toEqual([
    { x: 0.25, y: 0.5 },
    { x: 0.125, y: 0.25 },
    { x: 0, y: 1 },
    undefined,
  ]);
});

const adpcm = wav();
adpcm.writeUInt16LE(2, 20);

test.each([
  [{ 'images/a.8x8.png': await picture(26, 17) }, /a.8x8.png is 26×17.* ended in .8x8.spacing1\.$/],
  [{ 'images/a.8x8.png': await picture(30, 20) }, /ended in .8x8.margin1.spacing2\.$/],
  [{ 'images/a.8x8.png': await picture(9, 8) }, /Check that size, or give its gaps/],
  [{ 'images/a.gif': 'x' }, /a.gif has no key.* PNG/],
  [{ 'images/a.plist': 'x' }, /a.plist has no key.* JSON or XML/],
  [{ 'images/a.aseprite': 'x' }, /a.aseprite has no key: it is not an Aseprite file/],
  [{ '../a.aseprite': 'x' }, /a.aseprite does not ship/],
  [{ '../images/a.png': png }, /public\/images\/a.png has no key.* public\/assets/],
  [{ 'audio/a.wav': wav() }, /a.wav has no key.* music or an effect/],
  [{ 'images/a.xml': xmlAtlas('gone.png') }, /a.xml names the image "gone.png"/],
  [{ 'a.xml': xmlAtlas('', 'name="a" x="?"'), 'a.png': png }, /a.xml has a fault at .*frame.x/],
  [{ 'maps/a.json': '{"layers": [], "tilesets": []}' }, /a.json is no level. Move it/],
  [{ 'a.json': '{"jsonVersion": "1.5.3", "defs": {}}' }, /a.json is no level. Move it/],
  [{ 'Languages/ru.json': '{}' }, /Languages\/ru.json is no language.* small letters/],
  [coded('charset="OEM" unicode=0'), /tiny.fnt .* code page OEM. Export it as Unicode/],
  [
    font(textFont().replace('pages=1', 'packed=1').replace('page=0', 'chnl=4')),
    /tiny.fnt packs its characters/,
  ],
  [font('BMF\x03'), /tiny.fnt is a binary BMFont/],
  [font(textFont().replace('page=0', 'page=1')), /tiny.fnt has several pages/],
  [font(textFont().slice(0, 170)), /tiny.fnt has a char with no/],
  [font(xmlFont().slice(0, 300)), /tiny.fnt is cut short/],
  [{ 'audio/sfx/a.ogg': 'noise', 'audio/sfx/a.wav': wav() }, /a.ogg is damaged/],
  [{ 'audio/sfx/a.mp3': 'noise'.repeat(99) }, /a.mp3 is damaged/],
  [{ 'audio/sfx/a.wav': adpcm }, /a.wav holds ADPCM/],
  [{ 'audio/music/a.ogg': ogg }, /a.ogg is silent in some versions of Safari/],
  [{ 'audio/music/a.mp3': ogg }, /a.mp3 is silent in some versions of Safari/],
  [
    Object.fromEntries([...'abcdef'].map((name) => [`${name}.bmp`, 'x'])),
    /a.bmp has no key.* goes for assets\/b.bmp, .* and 2 more\.$/,
  ],
])('flaw %# gets one warning, and the build goes on', async (files, message) => {
  const { fault, warnings } = await scan(files);
  expect([fault, ...warnings]).toEqual([undefined, expect.stringMatching(message)]);
});

test('there is no warning for what the game sees to itself, or for a licence', async () => {
  const { warnings } = await scan({
    'data/rows.csv': 'x',
    '../icon.png': png,
    '../extra/a.gif': 'x',
    'a/idle.png': png,
    'b/idle.png': png,
    'a/idle.aseprite': 'x',
    'data/map.json': '{"type": "map"}',
    'languages/ru.json': '{}',
    'License.txt': 'info on the licence',
    'audio/sfx/a.ogg': ogg,
    'audio/sfx/a.wav': wav(),
  });
  expect([...warnings]).toEqual([]);
});

test("a release of 1,000 frames is within itch.io's 1,000 files, and names the folder that makes way", async () => {
  const frames = Array.from({ length: 1000 }, (_, n) => [`images/run/${n}.png`, png]);
  const catalog = await scan({
    ...Object.fromEntries(frames),
    'images/sky.png': await picture(600, 600),
    'images/logo.png': png,
  });
  await packSmallImages(catalog);
  expect([...catalog.files.keys()].map((address) => address.slice('assets/'.length))).toEqual([
    'images/logo.png',
    'images/sky.png',
    '_sheets/0.png',
    '_sheets/index.json',
  ]);
  expect([...catalog.warnings]).toEqual([
    expect.stringContaining('public/assets/images/run ship only'),
  ]);
});
