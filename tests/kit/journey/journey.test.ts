import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { land, METER, room, thing, whereIs } from '../rooms/land';
import { Journey, Menu, saves, Screen } from '../../../src/systems';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { packProgress, readProgress } from '../../../src/systems/app/progress/file';
import { planLoad, planUndo } from '../../../src/systems/app/progress/load';
import { renames } from '../../../src/systems/services/assets/manifest';
import { choose, pause, shown } from '../rooms/menus';
import { bootGame, playBack, playtest } from '../../../tools/headless';

const FIELDS = {
  coins: v.optional(v.number(), 0),
  items: v.optional(v.set(v.string()), () => new Set()),
};
const HALL = ['#########', '#.......#', '#########'];
const START = thing(1, 'player', 1, 1);
const CHEST = thing(3, 'chest', 7, 1);
const WELL = thing(4, '', 4, 1, { name: 'well' });
const MAPS = {
  'house1.tmx': room(HALL, START + thing(2, 'door', 2, 1, { to: 'house2' })),
  'house2.tmx': room(HALL, START + CHEST + WELL),
};

beforeEach(() => {
  for (const name of saves.names()) if (name.startsWith('journey')) saves.remove(name);
});
afterEach(() => {
  vi.restoreAllMocks();
  renames.length = 0;
});

/** Goes through the door and opens the chest, which saves. */
async function openChest(options) {
  const journey = new Journey(FIELDS, options);
  await land(MAPS, journey);
  const run = await playtest();
  journey.data.items.add('key');
  journey.flags.asked = true;
  journey.stories.elder = 'half-way';
  run.hold('right', 120).hold('rotate', 1);
  return { journey, run };
}

/** As after a reload of the page. */
async function continueWith(maps, journey = new Journey(FIELDS)) {
  await land(maps, journey);
  const run = await playtest({ data: journey.saved() });
  return { journey, run };
}

const carried = ({ data, flags, stories }) => [data, flags, stories];
const CARRIED = [{ coins: 5, items: new Set(['key']) }, { asked: true }, { elder: 'half-way' }];

test('what is carried goes from room to room, and a chest stays open', async () => {
  const { journey, run } = await openChest();
  run.scene.enter('house1');
  run.wait(20).hold('right', 120).hold('rotate', 1);
  expect([whereIs(run), carried(journey)]).toEqual([['house2', 6.7, 1.7], CARRIED]);
  journey.forget(run.scene.made.chest[0].object);
  run.wait(1).hold('rotate', 1);
  expect(journey.data.coins).toBe(10);

  await playtest('house2', { data: { carry: { coins: 2 }, flags: { rich: false } } });
  expect(carried(journey)).toEqual([{ coins: 2, items: new Set() }, { rich: false }, {}]);
});

test('a save has the room, the spot, the time and all that is carried', async () => {
  await openChest();
  const { journey, run } = await continueWith(MAPS);
  expect([whereIs(run), run.scene.elapsedMs]).toEqual([['house2', 6.7, 1.7], 2000]);
  run.hold('rotate', 1);
  expect(carried(journey)).toEqual(CARRIED);
});

test("Phaser's restart keeps all that is carried, and Pause's goes to the last save", async () => {
  const { journey, run } = await openChest();
  journey.data.coins = 99;
  const { startData } = run.scene;
  run.scene.scene.restart();
  await run.follow();
  expect(journey.data).toEqual({ coins: 99, items: new Set(['key']) });
  await playtest({ data: startData });
  expect(carried(journey)).toEqual(CARRIED);
});

test('a continued run replays whatever is saved by then, and saves nothing', async () => {
  const journey = new Journey(FIELDS);
  await land(MAPS, journey);
  await playtest('house2', { data: { carry: { coins: 7 } } });
  journey.save('well');
  const run = await playtest({ data: journey.saved() });
  const replay = run.hold('right', 60).hold('rotate', 1).wait(60).scene.replay.recording();
  await playtest();
  journey.save();
  const stored = saves.read('journey-1');
  const { divergence } = await playBack(JSON.parse(JSON.stringify(replay)));
  expect([divergence, journey.data.coins, saves.read('journey-1')]).toEqual(['', 12, stored]);
});

const ONLY = room(HALL, START);

test.each([
  ['the spot is walled up', { 'house2.tmx': room(['#########', '#....####', '#########'], START) }],
  ['the room has shrunk', { 'house2.tmx': room(['####', '#..#', '####'], START) }],
])('when %s, a save opens at the start of the room', async (_name, edited) => {
  await openChest();
  const { journey, run } = await continueWith({ ...MAPS, ...edited });
  expect([whereIs(run), carried(journey)]).toEqual([['house2', 1.5, 1.7], CARRIED]);
});

test('a named place is followed when it moves, and is the start when it is gone', async () => {
  const { journey } = await openChest();
  expect(() => journey.save('pond')).toThrow('has no object named "pond"');
  journey.save('well');
  const moved = room(HALL, START + thing(9, '', 5, 1, { name: 'well' }));
  const { run } = await continueWith({ ...MAPS, 'house2.tmx': moved });
  expect(whereIs(run)).toEqual(['house2', 5.5, 1.5]);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await continueWith({ ...MAPS, 'house2.tmx': ONLY });
  expect(whereIs(run)).toEqual(['house2', 1.5, 1.7]);
});

test('a room that is gone is the start of the game, and not one with a name like it', async () => {
  await openChest();
  const maps = { 'house1.tmx': ONLY, 'yard.tmx': room(HALL, thing(1, 'player', 2, 1)) };
  const { journey, run } = await continueWith(maps, new Journey(FIELDS, { start: 'yard' }));
  expect([whereIs(run), carried(journey)]).toEqual([['yard', 2.5, 1.7], CARRIED]);
  expect(run.scene.elapsedMs).toBe(2000);
});

test('a room that is renamed keeps the player and its open chest', async () => {
  await openChest();
  const { journey, run } = await continueWith({ 'a.tmx': ONLY, 'vault.tmx': MAPS['house2.tmx'] });
  run.hold('rotate', 1);
  expect([whereIs(run), carried(journey)]).toEqual([['vault', 6.7, 1.7], CARRIED]);
});

test('fields may be added and migrated, and a damaged one costs only itself', async () => {
  await openChest();
  const damaged = saves.read('journey-1').replace('{"$set":["key"]}', '7');
  window.localStorage.setItem(`${saves.gameId}:journey-1`, damaged);
  const fields = { ...FIELDS, gold: v.optional(v.number(), 0), hearts: v.optional(v.number(), 3) };
  const migrations = [({ coins, items }) => ({ gold: coins * 10, items })];
  const { journey, run } = await continueWith(MAPS, new Journey(fields, { migrations }));
  expect([whereIs(run), journey.data, journey.flags]).toEqual([
    ['house2', 6.7, 1.7],
    { coins: 0, gold: 50, hearts: 3, items: new Set() },
    { asked: true },
  ]);
});

test('a value that cannot be saved is refused by name, and the save stands', async () => {
  const { journey } = await openChest();
  const stored = saves.read('journey-1');
  journey.data.coins = 'many';
  expect(() => journey.save()).toThrow('The field "coins" cannot be saved');
  expect(saves.read('journey-1')).toBe(stored);
});

test('a journey that 0.3.0 saved opens whole', async () => {
  saves.write('journey-1', readFileSync('tests/kit/journey/samples/journey-0.3.0.json', 'utf8'));
  const { journey, run } = await continueWith(MAPS);
  expect(run.scene.elapsedMs).toBe(2000);
  run.hold('rotate', 1);
  expect([whereIs(run), carried(journey)]).toEqual([['house2', 6.7, 1.7], CARRIED]);
  expect(run.scene.player.x).toBeCloseTo(6.7 * METER);
});

/** Opens a main menu. `choose` picks a row of whatever is showing, and returns what shows next. */
async function openMenu(journey) {
  const display = await bootGame();
  const { scene: manager } = display.game;
  closeScreens(display.game);
  await display.settle();
  const title = manager.getScene('Title') ?? manager.add('Title', class extends Screen {});
  title.create = () => {
    title.addFrame('');
    new Menu(title, 0, journey.rows(title));
  };
  manager.start('Title');
  return { first: await shown(), choose, scene: manager.getScene('Land') };
}

test('the menu offers Continue once there is a save, and asks before a new game', async () => {
  const journey = new Journey(FIELDS);
  await land(MAPS, journey);
  let menu = await openMenu(journey);
  expect([menu.first, await menu.choose('New game')]).toEqual([['New game'], []]);
  journey.data.coins = 3;
  journey.save();

  menu = await openMenu(journey);
  expect(await menu.choose('New game')).toEqual(['Cancel', 'Start a new game']);
  expect(await menu.choose('Cancel')).toEqual(['Continue', 'New game']);
  journey.data.coins = 4;
  expect([await menu.choose('Continue'), journey.data.coins]).toEqual([[], 3]);

  menu = await openMenu(journey);
  await menu.choose('New game');
  expect([await menu.choose('Start a new game'), journey.data.coins]).toEqual([[], 0]);
});

test('three slots are kept apart', async () => {
  const { journey } = await openChest({ slots: 3 });
  let menu = await openMenu(journey);
  const slots = ['Slot 1 House2  0:02.00', 'Slot 2 Empty', 'Slot 3 Empty'];
  expect(await menu.choose('New game')).toEqual(slots);
  expect(await menu.choose('Slot 1')).toEqual(['Cancel', 'Start a new game']);
  expect(await menu.choose('Cancel')).toEqual(slots);
  await menu.choose('Slot 3');
  journey.data.coins = 30;
  journey.save();

  menu = await openMenu(journey);
  expect((await menu.choose('Continue'))[1]).toBe('Slot 2 Empty off');
  await menu.choose('Slot 1');
  expect([menu.scene.level.name, journey.data.coins]).toEqual(['house2', 5]);
  await playtest({ data: journey.saved(3) });
  expect([menu.scene.level.name, journey.data.coins]).toEqual(['house1', 30]);
});

const coinsIn = (start) => JSON.parse(start.saved).data.coins;
const besides = () => saves.names().filter((name) => name.startsWith('journey-1:other'));
const fileNow = () => readProgress(new File([JSON.stringify(packProgress())], 'mine.json'));

test.each([
  ['enter', (scene) => scene.enter('house1')],
  ['goOn', (scene) => scene.goOn({ level: 'house1' })],
  ['goTo', (scene) => scene.loop.goTo('Land', { level: 'house1' })],
  ['restart', (scene) => scene.scene.restart({ level: 'house1' })],
  ['start', (scene) => scene.scene.start('Land', { level: 'house1' })],
])(
  '%s keeps the journey, its clock and its checkpoint, saves on, and replays',
  async (_way, go) => {
    const { journey, run } = await openChest();
    const { scene } = run;
    scene.checkpoint = { level: 'house2', place: 'well' };
    journey.data.coins = 7;
    scene.time.delayedCall(1, () => go(scene));
    await run.wait(20).follow();
    journey.save();
    expect([scene.level.name, scene.checkpoint.place, scene.elapsedMs > 2000]).toEqual([
      'house1',
      'well',
      true,
    ]);
    expect([coinsIn(journey.saved()), besides()]).toEqual([7, []]);

    if (scene.loop.run.tick > 0) return; // a door is part of the run that this test has meddled with
    const replay = run.wait(70).scene.replay.recording();
    await playtest('house2');
    expect([
      (await playBack(replay)).divergence,
      journey.data.coins,
      scene.elapsedMs > 3000,
    ]).toEqual(['', 7, true]);
  },
);

test('a game that is not begun from the menu replaces no save', async () => {
  const { run } = await openChest();
  const journey = (run.scene.journey = new Journey(FIELDS));
  run.scene.scene.start('Land', { level: 'house1' }); // as ?level= does
  await run.follow();
  journey.save();
  expect([coinsIn(journey.saved()), besides()]).toEqual([5, []]);
  for (const coins of [1, 2]) {
    journey.data.coins = coins;
    journey.save();
  }
  expect([coinsIn(journey.saved()), besides().length]).toEqual([5, 1]);
});

test("a tab that was left open keeps its game beside the other tab's, until the player picks", async () => {
  const { journey, run } = await openChest({ describe: ({ coins }) => `${coins} coins` });
  const further = saves.read('journey-1').replace('"coins":5', '"coins":500');
  localStorage.setItem(`${saves.gameId}:journey-1`, further);
  journey.data.coins = 6;
  journey.save();
  expect([saves.read('journey-1'), coinsIn(run.scene.startData)]).toEqual([further, 6]);

  await openMenu(journey);
  const versions = [
    'Keep version 1',
    'Journey 1 500 coins off',
    'Keep version 2',
    'Journey 1 6 coins off',
  ];
  expect(await choose('Continue')).toEqual(['Cancel', 'Decide later', ...versions]);
  await choose('Decide later');
  expect([journey.data.coins, besides().length]).toEqual([500, 1]);

  await openMenu(journey);
  await choose('Continue');
  expect((await choose('Keep version 2')).at(-1)).toBe('Journey 1 500 coins  ›  6 coins off');
  await choose('Delete, with these changes:');
  expect([journey.data.coins, coinsIn(journey.saved()), besides()]).toEqual([6, 6, []]);
});

test('a new game replaces only the save that the player was shown', async () => {
  const { journey } = await openChest();
  await openMenu(journey);
  await choose('New game');
  localStorage.setItem(
    `${saves.gameId}:journey-1`,
    saves.read('journey-1').replace('"coins":5', '"coins":500'),
  );
  await choose('Start a new game');
  journey.save();
  expect([coinsIn(journey.saved()), besides().length]).toEqual([500, 1]);
});

test('an undo brings back the newer journey after a look at an older file, and shows both', async () => {
  const { journey, run } = await openChest();
  const older = await fileNow();
  journey.data.coins = 50;
  run.wait(59);
  journey.save();
  const plan = planLoad(older);
  expect(plan.changes).toEqual([
    { name: 'Journey 1', from: 'House2  0:03.00', to: 'House2  0:02.00' },
  ]);
  plan.carryOut();
  (await playtest({ data: journey.saved() })).wait(30);
  journey.save();
  expect(planUndo().changes).toEqual([
    { name: 'Journey 1', from: 'House2  0:02.50', to: 'House2  0:03.00' },
  ]);
  planUndo().carryOut();
  expect(coinsIn(journey.saved())).toBe(50);
});

test('a file that is loaded under Pause is where Restart leads, and outlasts the next save', async () => {
  const { journey } = await openChest();
  const file = await fileNow();
  const run = await playtest();
  journey.save();
  planLoad(file).carryOut();
  expect(coinsIn(run.scene.startData)).toBe(5);
  journey.data.coins = 1;
  journey.save();
  expect([coinsIn(journey.saved()), besides().length]).toEqual([5, 1]);
});

test('a file that is loaded on a new device gives the menu its Continue', async () => {
  await openChest();
  const file = await fileNow();
  saves.remove('journey-1');
  const { first, scene } = await openMenu(new Journey(FIELDS));
  scene.scene.get('Title').open('Settings');
  await shown();
  planLoad(file).carryOut();
  scene.scene.get('Settings').close();
  expect([first, await shown()]).toEqual([['New game'], ['Continue', 'New game']]);
});

test('Quit and Restart ask about progress that is not saved, and only then', async () => {
  const { journey, run } = await openChest();
  journey.data.coins = 9;
  run.wait(59);
  await pause();
  const since = 'Not saved The last 0:01.00 off';
  expect(await choose('Restart')).toEqual(['Cancel', 'Restart, and lose it', since]);
  await choose('Cancel');
  expect(await choose('Quit to menu')).toEqual([
    'Cancel',
    'Save and quit',
    'Quit without saving',
    since,
  ]);
  expect(await choose('Save and quit')).toContain('Play');
  expect(coinsIn(journey.saved())).toBe(9);

  (await playtest({ data: journey.saved() })).hold('left', 10);
  await pause();
  expect(await choose('Quit to menu')).toContain('Play');
});

test('a spot that an update has fenced in is the start of the room, and one with a door is not', async () => {
  await openChest();
  const fenced = ['#########', '#...#...#', '#########'];
  const { run } = await continueWith({ ...MAPS, 'house2.tmx': room(fenced, START + CHEST) });
  expect(whereIs(run)).toEqual(['house2', 1.5, 1.7]);
  await playtest({ data: run.scene.startData });
  expect(whereIs(run)).toEqual(['house2', 1.5, 1.7]);
  const door = thing(5, 'door', 5, 1, { to: 'house1' });
  await continueWith({ ...MAPS, 'house2.tmx': room(fenced, START + CHEST + door) });
  expect(whereIs(run)).toEqual(['house2', 6.7, 1.7]);
});

test('two rooms that lead to each other may both be renamed', async () => {
  const joined = (first, second) => ({
    [`${first}.tmx`]: room(HALL, START + thing(2, 'door', 2, 1, { to: second })),
    [`${second}.tmx`]: room(HALL, thing(2, 'door', 1, 1, { to: first }) + CHEST),
  });
  const journey = new Journey(FIELDS);
  await land(joined('a', 'b'), journey);
  (await playtest()).hold('right', 120).hold('rotate', 1);
  const next = await continueWith(joined('hall', 'vault'));
  next.run.hold('rotate', 1);
  expect([whereIs(next.run)[0], next.journey.data.coins]).toEqual(['vault', 5]);
});

const EDITED = { 'house1.tmx': ONLY, 'house3.tmx': room(HALL, START + CHEST) };

test("a room that takes another's place has its own chests, unless its owner says that it is the same", async () => {
  const whereAndIsOpen = async () => {
    const { journey, run } = await continueWith(EDITED);
    const opensIn = whereIs(run)[0];
    run.scene.enter('house3');
    run.wait(20).hold('right', 120);
    return [opensIn, journey.remembers(run.scene.made.chest[0].object)];
  };
  await openChest();
  expect(await whereAndIsOpen()).toEqual(['house1', false]);
  renames.push(
    { kind: 'room', from: 'house2', to: 'shed' },
    { kind: 'room', from: 'shed', to: 'house3' },
  );
  expect(await whereAndIsOpen()).toEqual(['house3', true]);
});

test('a rename is applied once, so its old name may be used again', async () => {
  await openChest();
  renames.push(
    { kind: 'variable', from: 'asked', to: 'met' },
    { kind: 'story', from: 'elder', to: 'maren' },
  );
  const { journey } = await continueWith(MAPS);
  expect([journey.flags, journey.stories]).toEqual([{ met: true }, { maren: 'half-way' }]);
  journey.flags.asked = 2;
  journey.save();
  expect((await continueWith(MAPS)).journey.flags).toEqual({ met: true, asked: 2 });
});

test("the ending shows this game's time", async () => {
  const journey = new Journey(FIELDS);
  const { game } = await land(MAPS, journey);
  for (const [seconds, time] of [
    [10, '0:10.00'],
    [20, '0:20.00'],
    [5, '0:05.00'],
  ]) {
    const run = (await playtest(seconds === 5 ? 'house2' : 'house1')).wait(60 * seconds);
    run.scene.win();
    run.wait(50);
    await shown();
    expect(game.scene.keys.Ending.children.list.map(({ text }) => text)).toEqual(
      expect.arrayContaining([time, 'Your time']),
    );
  }
});
