import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { assets } from '../../../tools/assets/index.ts';
import { project } from './project.ts';

const LETTERS = 'бвгджзийлпфцчшщыэюя';
const rubik = readFileSync('node_modules/@fontsource/rubik/files/rubik-cyrillic-600-normal.woff');
const small = await subsetFont(rubik, LETTERS, { targetFormat: 'sfnt' });
const large = Buffer.concat([small, Buffer.alloc(200_000)]);

async function release(files) {
  const { root } = project({
    '../../index.html': '<p>б</p><script type="module" src="/main.js"></script>',
    '../../main.js': 'alert("\\u0432") // я',
    ...files,
  });
  await build({ root, configFile: false, logLevel: 'silent', plugins: [assets()] });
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
