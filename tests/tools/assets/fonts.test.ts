import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from 'fontverter';
import subsetFont from 'subset-font';
import { build, createLogger } from 'vite';
import { expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { openFont } from '../../../tools/assets/font-file.ts';
import { assets } from '../../../tools/assets/index.ts';
import { COLR, font, fvar, kern } from './font-file.ts';
import { project } from './project.ts';

const LETTERS = 'бвгджзийлпфцчшщыэюя';
const rubik = readFileSync('node_modules/@fontsource/rubik/files/rubik-cyrillic-600-normal.woff');
const small = await subsetFont(rubik, LETTERS, { targetFormat: 'sfnt' });
const enlarge = (bytes) => Buffer.concat([bytes, Buffer.alloc(200_000)]);
const large = enlarge(small);

async function release(files, warnings = []) {
  const { root } = project({
    '../../index.html': '<p>б</p><script type="module" src="/main.js"></script>',
    '../../main.js': 'alert("\\u0432") // я',
    ...files,
  });
  const customLogger = { ...createLogger('silent'), warn: (text) => warnings.push(text) };
  await build({ root, configFile: false, logLevel: 'warn', customLogger, plugins: [assets()] });
  return (name) => readFileSync(join(root, 'dist/assets/fonts', name));
}

async function lettersOf(font) {
  const sizeWith = async (text) => (await subsetFont(font, text)).length;
  const none = await sizeWith('');
  const sizes = await Promise.all([...LETTERS].map(sizeWith));
  return [...LETTERS].filter((_, n) => sizes[n] > none).join('');
}

test('a large font keeps the letters of the page, code, languages, stories and its list', async () => {
  const shipped = await release({
    'fonts/Big.ttf': large,
    'fonts/Chat.ttf': large,
    'fonts/Chat.keep.txt': '\ufeffф\r\nU+0446-0448\r\n',
    'fonts/Small.ttf': small,
    'languages/ru.json': '{ "Play": "\\u0433Д" }', // and Settings shows "Русский"
    'stories/a.ink': 'ж\n// ю',
  });
  expect(await lettersOf(shipped('Big.ttf'))).toBe('бвгджий');
  expect(await lettersOf(shipped('Chat.ttf'))).toBe('бвгджийфцчш');
  expect(shipped('Small.ttf')).toEqual(small);
});

test('a damaged font stops the build by name', async () => {
  await expect(release({ 'fonts/Bad.ttf': Buffer.alloc(300_000, 1) })).rejects.toThrow(
    'public/assets/fonts/Bad.ttf cannot be cut down',
  );
});

const charactersOf = async (bytes) =>
  String.fromCodePoint(...(await openFont(bytes)).collectUnicodes());

const OFL = `This Font Software is licensed under the SIL Open Font License, Version 1.1.
PREAMBLE "Reserved Font Name" is defined here. DISCLAIMER`;
const reserving = (names) =>
  `Copyright 2020 A Foundry, with Reserved Font\r\nName ${names}.\n${OFL}`;
const RESERVED = 'its licence reserves its name';

test.each([
  ['colours', { tables: { COLR } }, 'would lose its colours'],
  ['an older table of kerning', { tables: { kern } }, 'would lose its kerning'],
  ['a mark against cutting', { embedding: 0x100 }, 'it is marked as not to be cut down'],
  ['a reserved name', { names: { 0: reserving('"Other" and “TallBars”') } }, RESERVED],
  ['a reserved name in no quotes', { names: { 13: reserving('Tall') } }, RESERVED],
  ['the IPA licence', { names: { 13: 'See the IPA Font License Agreement' } }, RESERVED],
])('a font with %s ships whole, and the build says why', async (_name, options, reason) => {
  const [bytes, warnings] = [enlarge(font('AVбю', options)), []];
  const shipped = await release(
    { 'fonts/F.ttf': bytes, 'fonts/Quiet.ttf': bytes, 'fonts/Quiet.keep.txt': 'U+0-4FF' },
    warnings,
  );
  expect([shipped('F.ttf').equals(bytes), shipped('Quiet.ttf').equals(bytes)]).toEqual([
    true,
    true,
  ]);
  expect(warnings).toEqual([expect.stringMatching(`fonts/F.ttf ships whole.*${reason}`)]);
});

test("a licence counts for the fonts in and below its folder, if it reserves the font's own name", async () => {
  const bytes = enlarge(font('бю'));
  const shipped = await release({
    'fonts/own/OFL.txt': reserving('"Tall Bars"'),
    'fonts/own/static/A.ttf': bytes,
    'fonts/other/LICENSE': reserving("'Source'"),
    'fonts/other/B.ttf': bytes,
    'fonts/none/OFL.txt': `Copyright 2020 A Foundry, with no Reserved Font Name.\n${OFL}`,
    'fonts/none/C.ttf': bytes,
  });
  const names = ['own/static/A.ttf', 'other/B.ttf', 'none/C.ttf'];
  expect(await Promise.all(names.map((it) => charactersOf(shipped(it))))).toEqual(['бю', 'б', 'б']);
});

test.each([
  ['a Khmer vowel', '\u1780\u17be', '\u1780\u17be\u17c1'],
  ['a Thai vowel', '\u0e01\u0e33', '\u0e01\u0e32\u0e33\u0e4d'],
  ['a Tamil vowel', '\u0b95\u0bca', '\u0b95\u0bbe\u0bc6\u0bca'],
  ['joined Arabic', '\u0628\u0628', '\u0628\ufe90\ufe91'],
  ['an accent that is typed apart', '\u03b1\u0301', '\u0301\u03ac\u03b1'],
])('a cut font keeps the glyphs that a browser draws for %s', async (_name, word, needed) => {
  const shipped = await release({
    'fonts/F.ttf': enlarge(font(`${needed}ю`)),
    'data/words.json': JSON.stringify([word]),
  });
  expect(await charactersOf(shipped('F.ttf'))).toBe(needed);
});

test('a font ships whole if a word of the game would look different', async () => {
  // A browser builds a Korean syllable that the font lacks out of its parts.
  const [bytes, warnings] = [enlarge(font('\u1100\u1161ю')), []];
  const shipped = await release({ 'fonts/F.ttf': bytes, 'data/words.json': '["가"]' }, warnings);
  expect(shipped('F.ttf').equals(bytes)).toBe(true);
  expect(warnings).toEqual([expect.stringContaining('would change how "가" looks')]);
});

test.each(['chat.keep.txt', 'Chat.KEEP.TXT', 'Chat.ttf.keep.txt', 'Chat.keep.txt.txt'])(
  '%s is the keep list of Chat.ttf alone',
  async (list) => {
    const [bytes, warnings] = [enlarge(font('бфю')), []];
    const files = { 'fonts/Chat.ttf': bytes, 'fonts/Other.ttf': bytes, [`fonts/${list}`]: 'ф' };
    const shipped = await release(files, warnings);
    expect(await charactersOf(shipped('Chat.ttf'))).toBe('бф');
    expect(await charactersOf(shipped('Other.ttf'))).toBe('б');
    expect(warnings).toEqual([]);
  },
);

test('a keep list that fits no font is named', async () => {
  const { root } = project({ 'fonts/Chat.ttf': small, 'fonts/Caht.keep.txt': 'ф' });
  expect([...(await Catalog.scan(root)).warnings]).toEqual([
    expect.stringContaining('public/assets/fonts/Caht.keep.txt belongs to no font'),
  ]);
});

test("Boot is given a variable font's weights and widths, in every format", async () => {
  const variable = (...axes) => font('A', { tables: { fvar: fvar(...axes) } });
  const { root } = project({
    'fonts/a.ttf': variable(['wght', 0, 400, 1200]),
    'fonts/b.woff': await convert(variable(['wdth', 62.5, 100, 125]), 'woff'),
    'fonts/c.woff2': await convert(variable(['wght', 300, 400, 900]), 'woff2'),
    'fonts/d.woff2': await convert(variable(['wght', 100, 400, 500]), 'woff2'),
    'fonts/e.ttf': font('A'),
  });
  expect((await Catalog.scan(root)).pack.map(({ ranges }) => ranges)).toEqual([
    { weight: '1 1000' },
    { stretch: '62.5% 125%' },
    { weight: '300 900' },
    { weight: '100 500' },
    undefined,
  ]);
});
