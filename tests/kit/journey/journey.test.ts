import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { land, METER, room, thing, whereIs } from '../rooms/land';
import { Journey, Menu, saves, Screen } from '../../../src/systems';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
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
afterEach(() => vi.restoreAllMocks());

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

test("Phaser's restart keeps what came into the room, and Pause's goes to the last save", async () => {
  const { journey, run } = await openChest();
  journey.data.coins = 99;
  const { startData } = run.scene;
  run.scene.scene.restart();
  await run.follow();
  expect(journey.data).toEqual({ coins: 0, items: new Set(['key']) });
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
  const items = () =>
    manager
      .getScenes()
      .flatMap(({ children }) => children.list.find((it) => it instanceof Menu)?.items ?? []);
  const shown = async () => {
    await display.settle();
    return items().map((it) =>
      [it.label, it.value?.(), !it.choose && 'off'].filter(Boolean).join(' '),
    );
  };
  const choose = (label) => {
    items()
      .find((it) => it.label === label)
      .choose();
    return shown();
  };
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
