// The build asks what has become of a name that players' saves may hold.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { compareNames, readNames, writeNames } from '../../../tools/assets/released.ts';
import { layer, objects, pattern, png, tmx } from '../tiled/maps';
import { project } from './project.ts';

const TILESET =
  '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>';
const tiles = await png(8, 8, pattern);
const door = (to) =>
  `<object id="1" type="door" x="0" y="0"><properties><property name="to" value="${to}"/></properties></object>`;
const room = (width, things = '') =>
  tmx(layer([Array(width).fill(1)]) + objects(things), { width, height: 1 }, TILESET);

/** Returns a function that builds these files in one game, and gives the renames that the build ships. */
function game() {
  const { root } = project({});
  const file = join(root, 'names.json');
  const build = async (files) => {
    const catalog = await Catalog.scan(project({ 'levels/t.png': tiles, ...files }).root);
    await catalog.convert();
    expect(catalog.fault).toBeUndefined();
    const names = compareNames(root, catalog);
    writeNames(root, names);
    return names.renames.map(({ kind, from, to }) => `${kind} ${from} ${to}`);
  };
  const answer = (to) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace('"?"', JSON.stringify(to)));
  return { root, file, build, answer };
}

test('rooms that are renamed and not edited need no question, though their doors name each other', async () => {
  const { build, file } = game();
  const joined = (a, b) => ({
    [`levels/${a}.tmx`]: room(2, door(b)),
    [`levels/${b}.tmx`]: room(3, door(a)),
  });
  expect(await build(joined('a', 'b'))).toEqual([]);
  expect(await build(joined('hall', 'vault'))).toEqual(['room a hall', 'room b vault']);
  const text = readFileSync(file, 'utf8');
  expect(await format(text, { parser: 'json' })).toBe(text);
});

test('nor does one that is deleted with nothing in its place', async () => {
  const { build } = game();
  await build({ 'levels/a.tmx': room(2), 'levels/b.tmx': room(3) });
  expect(await build({ 'levels/a.tmx': room(2) })).toEqual([]);
});

test.each(['house3', null])(
  'a room that another has replaced stops the build until the answer, %s',
  async (to) => {
    const { build, answer } = game();
    await build({ 'levels/house2.tmx': room(2) });
    const edited = { 'levels/house3.tmx': room(3) };
    const question = 'The room "house2" is gone. New since the last build: house3.';
    for (let tries = 0; tries < 2; tries++) await expect(build(edited)).rejects.toThrow(question);
    answer(to);
    for (let builds = 0; builds < 2; builds++)
      expect(await build(edited)).toEqual([`room house2 ${to}`]);
  },
);

test('an answer that names nothing new is asked again', async () => {
  const { build, answer } = game();
  await build({ 'levels/a.tmx': room(2) });
  await expect(build({ 'levels/b.tmx': room(3) })).rejects.toThrow('"a" is gone');
  answer('c');
  await expect(build({ 'levels/b.tmx': room(3) })).rejects.toThrow(
    '"a" is gone. New since the last build: b.',
  );
});

test('a story is asked about first, then its knots, then their stitches', async () => {
  const { build, answer } = game();
  await build({ 'stories/old.ink': 'VAR met = 0\n== smith\nHi\n= gift\nHere\n= bye\nBye' });
  const edited = { 'stories/town.ink': 'VAR known = 0\n== anna\nHi\n= sword\nHere\n= bye\nBye' };
  await expect(build(edited)).rejects.toThrow(
    /story "old" is gone.*\n.*variable "met" is gone.*\nIn names.json/,
  );
  answer('town');
  answer('known');
  await expect(build(edited)).rejects.toThrow(
    /has.\n.*knot "town\/smith" is gone.*\nIn names.json/,
  );
  answer('town/anna');
  await expect(build(edited)).rejects.toThrow(
    '"town/anna.gift" is gone. New since the last build: town/anna.sword.',
  );
  answer('town/anna.sword');
  expect(await build(edited)).toEqual([
    'story old town',
    'variable met known',
    'knot town/smith town/anna',
    'knot town/anna.gift town/anna.sword',
  ]);
});

test('the file may be saved by any editor, and one that is spoilt is named', async () => {
  const { build, root, file } = game();
  await build({ 'levels/a.tmx': room(2) });
  const [names, text] = [readNames(root), readFileSync(file, 'utf8')];
  writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(readNames(root)).toEqual(names);
  writeFileSync(file, text.slice(0, -9));
  expect((await Catalog.scan(root)).fault).toContain('names.json cannot be read');
  rmSync(file);
  expect(await build({ 'levels/b.tmx': room(3) })).toEqual([]);
});
