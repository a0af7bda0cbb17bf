import { expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { FileCache } from '../../../tools/assets/files.ts';
import { project } from './project.ts';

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
  [{ 'a.ink': Buffer.from('caf\xe9', 'latin1') }, /a.ink is not UTF-8/],
])('an error names its file and line: %j', async (files, message) => {
  expect((await scan(files)).fault).toMatch(message);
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
