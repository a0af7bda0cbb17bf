import { expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { FileCache } from '../../../tools/assets/files.ts';
import { map, picture, project, tileset } from './project.ts';

const scan = (files) => Catalog.scan(project(files).root);
const keysOf = ({ keys }) => keys.filter(({ kind }) => kind === 'Story').map(({ key }) => key);

test('a story, its knots and its stitches have keys, and what it includes is part of it', async () => {
  const catalog = await scan({
    'stories/inn.ink':
      'INCLUDE parts\\host.ink\nVAR n = 1\n== function f\n~ return 1\n== ask(x)\n-> END',
    'stories/parts/host.ink': '== host\n{n}\n= bye\n-> END',
    'stories/far/sign.ink': 'Keep out.',
    'data/sign.json': '{}',
  });
  expect([catalog.fault, [...catalog.warnings]]).toEqual([undefined, []]);
  expect(keysOf(catalog).sort()).toEqual(['far/sign', 'inn/host', 'inn/host.bye', 'sign']);
  expect([...catalog.files.keys()].filter((address) => address.endsWith('.ink'))).toEqual([]);
});

test.each([
  [{ 'a.ink': 'Hi\n\n-> nowhere' }, /^public\/assets\/a.ink line 3: .*nowhere/],
  [{ 'a.ink': 'Hi\r\n{oops' }, /^public\/assets\/a.ink line 2: /],
  [
    { 'a.ink': 'INCLUDE b/c.ink', 'b/c.ink': '\n{gold}' },
    /^public\/assets\/b\/c.ink line 2: .*gold/,
  ],
  [{ 'a.ink': '\nINCLUDE b.ink' }, /a.ink line 2: .*no public\/assets\/b.ink/s],
  [{ 'a.ink': 'INCLUDE b.ink', 'b.ink': 'INCLUDE a.ink' }, /line 1: Recursive INCLUDE/],
  [{ 'a.ink': 'INCLUDE b', b: Buffer.from('caf\xe9', 'latin1') }, /assets\/b is not UTF-8/],
  [{ 'a.ink': Buffer.from('caf\xe9', 'latin1') }, /a.ink is not UTF-8/],
])('an error names its file and line: %j', async (files, message) => {
  expect((await scan(files)).fault).toMatch(message);
});

test('a story may include a file of any name, which does not ship', async () => {
  const { root, save } = project({
    'a.ink': 'INCLUDE quay\nINCLUDE b.txt',
    quay: 'Old',
    'b.txt': '== pier\nHi',
  });
  const cache = new FileCache();
  const catalog = await Catalog.scan(root, cache);
  expect([catalog.fault, keysOf(catalog), [...catalog.files.keys()]]).toEqual([
    undefined,
    ['a', 'a/pier'],
    ['assets/a.ink.story.json'],
  ]);
  save('quay', 'New');
  expect((await Catalog.scan(root, cache)).storyTexts).toEqual(['New', 'Hi']);
});

test.each([
  ['{hello()}', true],
  ['~ hello()', true],
  ['VAR n = 1\n+ [{n}] -> END', true],
  ['# title: Tale\nVAR n = 1\n~ n = 2', false],
])('whether %j at the top can be started', async (top, canStart) => {
  const catalog = await scan({ 'a.ink': `${top}\n== function hello\nHello.` });
  expect([catalog.fault, keysOf(catalog)]).toEqual([undefined, canStart ? ['a'] : []]);
});

test('a mark starts with the path of its stitch, and the rest survives a new name', async () => {
  const marksIn = async (knot) => {
    const { files } = await scan({ 'a.ink': `== ${knot}\n= bar\n* [Ale]` });
    return Object.values(JSON.parse(files.get('assets/a.ink.story.json')).marks);
  };
  const marks = await marksIn('inn');
  expect(marks).toEqual(['inn', 'inn.bar', expect.stringMatching(/^inn\.bar \S{8}$/)]);
  expect(await marksIn('pub')).toEqual(marks.map((mark) => mark.replace('inn', 'pub')));
});

async function withSign(name, value) {
  const sign = `<objectgroup id="2"><object id="4" name="sign" x="0" y="0"><properties>
    <property name="${name}" value="${value}"/></properties></object></objectgroup></map>`;
  const catalog = await scan({
    'stories/inn.ink': '== host\nHi',
    'images/inn/roof.png': await picture(8, 8),
    'levels/town.tmx': map().replace('</map>', sign),
    'levels/tiles.tsx': tileset(),
    'levels/tiles.png': await picture(16, 8),
  });
  await catalog.convert();
  return catalog;
}

test.each(['inn/cook', 'pub/host', 'inn'])(
  'a map whose story is %s stops the build',
  async (key) => {
    const cause = `its "story" is "${key}", and there is no such story, knot or stitch`;
    expect((await withSign('story', key)).fault).toContain(
      `town.tmx, object 4 "sign": ${cause}. Set it to one of: inn/host.`,
    );
  },
);

test.each([
  ['story', 'inn/host', 0],
  ['story', '', 0],
  ['story', 'Once upon a time', 0],
  ['look', 'inn/roof', 0],
  ['greeting', 'inn/cook', 1],
])('a map whose %s is "%s" builds, with %i warnings', async (name, value, count) => {
  const { fault, warnings } = await withSign(name, value);
  const ofStories = [...warnings].filter((it) => it.includes('no such story'));
  expect([fault, ofStories.length]).toEqual([undefined, count]);
});

test('a BOM and CRLF change nothing', async () => {
  const source = '== host\nHost: Hello.\n* [Tea] Here.\n- -> END\n';
  const [clean, saved] = await Promise.all(
    [source, `\ufeff${source.replaceAll('\n', '\r\n')}`].map((text) => scan({ 'a.ink': text })),
  );
  expect([saved.files, keysOf(saved)]).toEqual([clean.files, ['a/host']]);
});

test('saving a part compiles its story again', async () => {
  const { root, save } = project({ 'a.ink': 'INCLUDE b.ink', 'b.ink': 'Old' });
  const cache = new FileCache();
  await Catalog.scan(root, cache);
  save('b.ink', 'New');
  expect((await Catalog.scan(root, cache)).storyTexts).toEqual(['New']);
});
