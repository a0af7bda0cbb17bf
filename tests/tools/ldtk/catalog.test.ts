// Which files in the levels folder are levels, and in what order.
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { FileCache } from '../../../tools/assets/files.ts';
import { layer, project, tmx } from '../tiled/maps.ts';
import { intGrid, ldtk, level } from './projects.ts';

let game;
beforeEach(async () => {
  game = await project();
});
afterEach(() => game.remove());

const MAP = tmx(layer([[2]]));
const world = (...names) => ldtk(names.map((name) => level(name, [intGrid([[1]])])));

async function scan(files, cache) {
  for (const [name, content] of Object.entries(files)) game.write(`levels/${name}`, content);
  const catalog = await Catalog.scan(path.resolve(game.assets, '../..'), cache);
  await catalog.convert();
  return catalog;
}

async function names(files) {
  const { levels, fault } = await scan(files);
  expect(fault).toBeUndefined();
  return levels.map(({ name }) => name);
}

test("a project's levels keep its order, at its place among the files", async () => {
  const files = {
    '1.tmx': MAP,
    '2.ldtk': world('Zoo', 'Attic'),
    '3.json': world('Moon'),
    '10.tmx': MAP,
  };
  expect(await names(files)).toEqual(['1', 'Zoo', 'Attic', 'Moon', '10']);
});

test('a name that two projects share takes the name of its project', async () => {
  expect(await names({ 'a.ldtk': world('One', 'Two'), 'b.ldtk': world('One') })).toEqual([
    'a/One',
    'Two',
    'b/One',
  ]);
});

test('a level calls its neighbours what the game does', async () => {
  const cache = new FileCache();
  const row = world('One', 'Two').replace('Free', 'LinearHorizontal');
  const neighbour = async (added) => {
    const { files } = await scan(added, cache);
    return JSON.parse(files.get('assets/levels/One.json')).plan.neighbours[0].name;
  };
  expect(await neighbour({ 'a.ldtk': row })).toBe('Two');
  expect(await neighbour({ 'b.ldtk': world('Two') })).toBe('a/Two');
});

test('backups and exports are no levels', async () => {
  const files = {
    'world.ldtk': world('One'),
    'world/backups/backup_2025-01-02_03-04-05/world.ldtk': world('One'),
    'old/a1b2_2025-01-02_03-04-05_crash/world.ldtk': world('One'),
    'world/tiled/0001_One.tmx': MAP,
    'world/simplified/One/data.json': '{',
    'world/One.ldtkl': '{}',
  };
  expect(await names(files)).toEqual(['One']);
});

test("automapping's rules are no levels", async () => {
  const files = {
    'a.tmx': MAP,
    'rules.txt': '# walls\r\n[a*]\r\n0-rule.tmx\r\n# off.tmx\r\nmore\\list.txt\r\n',
    'more/list.txt': 'inner.tmx\n../rules.txt',
    '0-rule.tmx': MAP,
    'off.tmx': MAP,
    'more/inner.tmx': MAP,
    'unlisted.tmx': tmx(
      layer([[9]], { name: 'input_Ground' }) + layer([[1]], { name: 'output2_Ground' }),
    ),
    'b.tmx': tmx(layer([[2]], { name: 'input_hints' })),
  };
  expect(await names(files)).toEqual(['a', 'b']);
});

test('saving a project changes just the level that was edited', async () => {
  const cache = new FileCache();
  const before = await scan({ 'world.ldtk': world('One', 'Two') }, cache);
  const edited = ldtk([level('One', [intGrid([[1]])]), level('Two', [intGrid([[1, 1]])])]);
  const after = await scan({ 'world.ldtk': edited }, cache);
  const isSame = ({ address }) => after.files.get(address).equals(before.files.get(address));
  expect(after.levels.map(isSame)).toEqual([true, false]);
});

test('a project that cannot be read, or lies elsewhere, is named', async () => {
  game.write('world.ldtk', world('One'));
  const { fault, warnings, files } = await scan({ 'world.ldtk': '{\n"defs": ' });
  expect(fault).toMatch(
    /^public\/assets\/levels\/world\.ldtk cannot be read, line 2: the JSON is cut short/,
  );
  expect([...warnings]).toEqual([expect.stringContaining('public/assets/world.ldtk is no level')]);
  expect(files.has('assets/world.ldtk')).toBe(false);
});

test.each([
  [
    ['grass', 'dirt', 'stone', 'walls'],
    'Land',
    [/world.ldtk, layer "Land": .* wall of "dirt", "stone"\. End/],
  ],
  [['grass'], 'Ground', [/layer "Ground": .* wall of "grass"/]],
  [['dirt_solid', 'stone_passable'], 'Land', []],
  [['dirt'], 'Collisions', []],
])('a wall that is guessed from %s in %s is told once', async (values, __identifier, told) => {
  const levels = ['One', 'Two'].map((name) =>
    level(name, [intGrid([[1, values.length]], values, { __identifier })]),
  );
  const { warnings } = await scan({ 'world.ldtk': ldtk(levels) });
  expect([...warnings]).toEqual(told.map((it) => expect.stringMatching(it)));
});
