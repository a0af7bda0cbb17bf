// Adding, moving and renumbering levels costs a player nothing.
import { bootGame, playtest } from '../../../tools/headless/playtest';
import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import {
  levelAliases,
  levelHashes,
  levelNames,
} from '../../../src/systems/services/assets/manifest';
import { bestMs, isUnlocked, levelOf, recordWin } from '../../../src/systems/kit/play/progress';
import { LevelStores, save, saves } from '../../../src/systems/services/storage';
import { followLevels } from '../../../src/systems/services/storage/followLevels';
import { giveKeys } from '../../../tools/assets/names.ts';

await bootGame();
new LevelStores(
  saves,
  'ghost',
  { levelHash: v.optional(v.string(), '') },
  { levelVersionOf: (data) => data.levelHash },
);
const real = levelNames.map((name) => `${name}=${levelHashes.get(name)}`).join(' ');

/** Starts a release whose levels are 'path=content', each named as the build would name it. */
function release(levels) {
  const found = levels.split(' ').map((level) => {
    const [path, hash] = level.split('=');
    return { stem: `assets/levels/${path}`, keys: [], hash };
  });
  giveKeys(found);
  levelNames.splice(0, Infinity, ...found.map(({ keys }) => keys[0]));
  levelAliases.splice(
    0,
    Infinity,
    ...found.flatMap(({ keys: [name, path] }) => (path ? [[path, name]] : [])),
  );
  levelHashes.clear();
  for (const { keys, hash } of found) levelHashes.set(keys[0], hash);
  followLevels();
}

const ghost = (levelHash, ms) => JSON.stringify({ version: 1, data: { levelHash, ms, poses: [] } });
const setSave = (fields) =>
  save.update((data) => {
    for (const field in data) delete data[field];
    Object.assign(data, fields);
  });

afterEach(() => {
  setSave({});
  for (const name of saves.names()) if (name.startsWith('ghost:')) saves.remove(name);
  release(real);
});

// The levels before and after, and where the wins of the first two should then be.
const BY_NAME = [
  ['a second world', 'w1/1=a w1/2=b', 'w1/1=a w1/2=b w2/1=c', 'w1/1 2'],
  ['a copied world', 'w1/1=a w1/2=b', 'w1/1=a w1/2=b w2/1=a w2/2=b', 'w1/1 w1/2'],
  ['a folder that sorts first', 'w1/1=a w1/2=b', 'bonus/1=c w1/1=a w1/2=b', 'w1/1 2'],
  ['a world removed', 'w1/1=a w1/2=b w2/1=c', 'w1/1=a w1/2=b', '1 2'],
  ['a level put between', '1-hill=a 2-caves=b', '1-hill=a 2-lake=c 3-caves=b', '1-hill 3-caves'],
  ['a swap, with edits', '1-hill=a 2-caves=b', '1-caves=x 2-hill=y', '2-hill 1-caves'],
  ['a copy, and an edit', '1-hill=a 2-caves=b', '1-hill=a 2-caves=x 3-lake=b', '1-hill 2-caves'],
  ['a move to folders', 'hill=a caves=b', 'x/hill=a y/caves=b', 'hill caves'],
  ['renumbered folders', '1-ice/1=a 2-sun/1=b', '1-fog/1=c 2-ice/1=x 3-sun/1=y', '2-ice/1 3-sun/1'],
  ['a level removed', 'level1=a level2=b level3=c', 'level1=a level3=c', 'level1 level2'],
];
const BY_CONTENT = [
  ['bare numbers', '1=a 2=b', '1=c 2=a 3=b', '2 3'],
  ["LDtk's numbers", 'w/Level_0=a w/Level_1=b', 'w/Level_0=b w/Level_1=a', 'Level_1 Level_0'],
  ['a new title', '1-hill=a 2-caves=b', '1-hill=a 2-mines=b', '1-hill 2-mines'],
  ['a whole world put first', 'w1/1=a w1/2=b', 'w0/1=c w0/2=d w1/1=a w1/2=b', 'w1/1 w1/2'],
];

function expectWins(after, names) {
  const times = Object.fromEntries(names.split(' ').map((name, i) => [name, 100 + i]));
  for (let starts = 0; starts < 2; starts++) {
    release(after);
    expect(save.data.bestMs).toEqual(times);
  }
  return times;
}

test.each([...BY_NAME, ...BY_CONTENT])('wins follow %s', (_name, before, after, names) => {
  release(before);
  levelNames.slice(0, 2).forEach((level, i) => recordWin(level, 100 + i));
  expectWins(after, names);
});

test.each(BY_NAME)('wins from 0.2.0, with no ghosts, follow %s', (_name, before, after, names) => {
  release(before);
  setSave({ bestMs: { [levelNames[0]]: 100, [levelNames[1]]: 101 } });
  expectWins(after, names);
});

test.each([...BY_NAME, ...BY_CONTENT])(
  'wins and ghosts from 0.2.0 follow %s',
  (_name, before, after, names) => {
    release(before);
    setSave({ bestMs: { [levelNames[0]]: 100, [levelNames[1]]: 101 } });
    levelNames
      .slice(0, 2)
      .forEach((level, i) => saves.write(`ghost:${level}`, ghost(levelHashes.get(level), 100 + i)));
    const times = expectWins(after, names);
    const ghosts = saves.names().filter((name) => name.startsWith('ghost:'));
    const msOf = (name) => [name.slice('ghost:'.length), JSON.parse(saves.read(name)).data.ms];
    expect(Object.fromEntries(ghosts.map(msOf))).toEqual(times);
  },
);

test("a game's own table by level follows, and one of slots does not", () => {
  release('w1/1=a w1/2=b w1/3=c');
  setSave({ bestMs: { 1: 5, 2: 6 }, stars: { 1: 3, 2: 1 }, slots: { 1: 'sword' } });
  release('w1/1=a w1/2=b w1/3=c w2/1=d');
  expect(save.data).toMatchObject({ stars: { 'w1/1': 3, 2: 1 }, slots: { 1: 'sword' } });
  expect(isUnlocked('3')).toBe(true);
});

test('a room stays with its level when another folder takes the bare name', () => {
  release('w1/1=a w1/1.cellar=b w2/1=c');
  expect(levelOf('1.cellar')).toBe('w1/1');
});

test.each(['prototype', 'constructor', '__proto__'])('a level named %s keeps its win', (level) => {
  release(`${level}=a next=b`);
  expect([bestMs(level), recordWin(level, 5), recordWin(level, 9)]).toEqual([
    undefined,
    true,
    false,
  ]);
  release(`${level}=a next=b`);
  const stored = save.versions.format.unpack(saves.read('save')).data;
  expect([Object.entries(stored.bestMs), isUnlocked('next')]).toEqual([[[level, 5]], true]);
});

test('a name that a game has saved for itself still starts its level', async () => {
  expect((await playtest('9-slow-down')).scene.level.name).toBe('2-slow-down');
});

test('the win of a level that is gone is kept when another takes its name, and comes back with it', () => {
  release('1=a 2=b');
  levelNames.forEach((level, i) => recordWin(level, 100 + i));
  release('1=b');
  expect(save.data.bestMs).toEqual({ 1: 101, '1 (gone)': 100 });
  release('1=b 2=a');
  expect(save.data.bestMs).toEqual({ 1: 101, 2: 100 });
});
