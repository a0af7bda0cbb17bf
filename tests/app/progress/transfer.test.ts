// Progress goes to a file and back, and nothing is lost on the way.
import { bootGame } from '../../../tools/headless/playtest';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { GAME_ID } from '../../game/src/config';
import { packProgress, readProgress } from '../../../src/systems/app/progress/file';
import { planLoad, planUndo } from '../../../src/systems/app/progress/load';
import { askToLoad } from '../../../src/systems/app/progress/transfer';
import { recordWin } from '../../../src/systems/kit/play/progress';
import { levelHashes, levelNames } from '../../../src/systems/services/assets/manifest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { gameOptions } from '../../../src/systems/services/settings/options';
import { LevelStores, save, saves, Saves, Store } from '../../../src/systems/services/storage';
import { adoptFormerSaves } from '../../../src/systems/services/storage/formerId';
import { progressRows } from '../../../src/systems/app/progress/progressRows';
import { formatTime } from '../../../src/systems';
import { tap } from '../../probe';

const display = await bootGame();
const { game } = display;
const [ONE, TWO, THREE] = levelNames;
const scores = new Store(saves, 'scores', { top: v.optional(v.number(), 0) });

const ghostStores = new LevelStores(
  saves,
  'ghost',
  {
    levelHash: v.optional(v.string(), ''),
    ms: v.optional(v.number(), 0),
    poses: v.optional(v.array(v.array(v.number())), []),
  },
  {
    describe: ({ ms }, level) => (ms ? { [`${level}: ghost`]: formatTime(ms) } : {}),
    join: (held, arrived) => (held.ms <= arrived.ms ? held : arrived),
    levelVersionOf: ({ levelHash }) => levelHash,
    isForShow: true,
  },
);
const load = (progress) => planLoad(progress).carryOut();
const undo = () => planUndo().carryOut();

const stored = (data, version = 1) => JSON.stringify({ version, data });
const ghost = (level, ms, levelHash = levelHashes.get(level)) =>
  stored({ levelHash, ms, poses: [[1, 2, 3]] });
const packed = (data, stores) => ({
  format: 'tickstart-progress',
  version: 1,
  game: GAME_ID,
  stores: { save: stored(data), ...stores },
});
const fileOf = (value) =>
  new File([typeof value === 'string' ? value : JSON.stringify(value)], '<b>.json');
const loadFile = async (...parts) => load(await readProgress(fileOf(packed(...parts))));
const ghosts = () => [ONE, TWO, THREE].map((level) => ghostStores.of(level).data.ms || undefined);
const everything = () => ({ ...localStorage });

function win(level, ms) {
  recordWin(level, ms);
  ghostStores.of(level).offer(JSON.parse(ghost(level, ms)).data);
}

function forget() {
  for (const store of [save, scores, ...levelNames.map((level) => ghostStores.of(level))])
    store.update((data) => Object.keys(data).forEach((field) => delete data[field]));
  localStorage.clear();
}
beforeEach(forget);

test('a file carries everything to another browser, through an editor too', async () => {
  win(ONE, 4000);
  save.update((data) => (data.music = 0.1));
  scores.update((data) => (data.top = 7));
  const [text, data] = [JSON.stringify(packProgress(), null, 2), structuredClone(save.data)];
  forget();
  load(await readProgress(fileOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`)));
  expect([save.data, scores.data.top, ghosts()[0]]).toEqual([data, 7, 4000]);
});

test('each level keeps its better time and ghost, under its present name', async () => {
  win(ONE, 4000);
  win(TWO, 9000);
  win(THREE, 1000);
  await loadFile(
    { bestMs: { [ONE]: 9000, '7-slow-down': 4000 } },
    { [`ghost:${ONE}`]: ghost(ONE, 9000), 'ghost:7-slow-down': ghost(TWO, 4000) },
  );
  expect(save.data.bestMs).toEqual({ [ONE]: 4000, [TWO]: 4000, [THREE]: 1000 });
  expect(ghosts()).toEqual([4000, 4000, 1000]);
});

test('a ghost of the level as it is now beats a faster one of the level as it was', async () => {
  win(TWO, 9000);
  await loadFile({ bestMs: { [TWO]: 4000 } }, { [`ghost:${TWO}`]: ghost(TWO, 4000, 'earlier') });
  expect(ghosts()).toEqual([undefined, 9000, undefined]);
});

test('loads are undone one by one, to the byte', async () => {
  win(ONE, 9000);
  const states = [packProgress()];
  await loadFile({ music: 0, bestMs: { [ONE]: 4000 } }, { scores: stored({ top: 3 }) });
  states.push(packProgress());
  await loadFile({ bestMs: { [TWO]: 5 } }, { [`ghost:${TWO}`]: ghost(TWO, 5), other: stored({}) });
  for (const state of states.reverse()) {
    undo();
    expect(packProgress()).toEqual(state);
  }
});

test('an undo keeps what was won since the load', async () => {
  await loadFile(
    { music: 0, bestMs: { [ONE]: 4000, [TWO]: 4000 } },
    { [`ghost:${ONE}`]: ghost(ONE, 4000) },
  );
  win(ONE, 6000);
  win(TWO, 3000);
  win(THREE, 8000);
  undo();
  expect([save.data.bestMs, save.data.music]).toEqual([
    { [ONE]: 6000, [TWO]: 3000, [THREE]: 8000 },
    0.8,
  ]);
  expect(ghosts()).toEqual([6000, 3000, 8000]);
});

test('a load that 0.3.0 made can be undone', () => {
  win(ONE, 4000);
  const [before, after] = [9000, 4000].map((ms) => ({
    save: stored({ bestMs: { [ONE]: ms } }),
    [`ghost:${ONE}`]: ghost(ONE, ms),
  }));
  saves.write('save:undo-load', JSON.stringify([{ before, after }]));
  undo();
  expect([save.data.bestMs, ghosts()[0]]).toEqual([{ [ONE]: 9000 }, 9000]);
});

test.each(['5', '{', '[null]', '[{"before":1}]', '[{"before":{"save":"{"},"after":{"save":"x"}}]'])(
  'the undo record %s stops nothing and costs nothing',
  (text) => {
    win(ONE, 4000);
    const before = packProgress();
    saves.write('save:undo-load', text);
    progressRows(() => {});
    undo();
    expect(packProgress()).toEqual(before);
  },
);

test('a damaged ghost in storage does not spoil the file', async () => {
  win(ONE, 4000);
  saves.write('ghost:never opened', ghost(TWO, 1).slice(0, -4));
  const { damaged, texts } = await readProgress(fileOf(packProgress()));
  expect([damaged, Object.keys(texts).sort()]).toEqual([[], [`ghost:${ONE}`, 'save']]);
});

test("the question is in the player's words, for a store that does not describe itself too", async () => {
  const bag = new Store(saves, 'bag', {
    items: v.optional(v.array(v.string()), []),
    isWorn: v.optional(v.boolean(), false),
  });
  bag.update((data) => data.items.push('old-key', 'potion', 'potion'));
  const bindings = { rotate: { keyboard: ['KeyK'], gamepad: ['RB'] } };
  const file = packed(
    { language: 'ru', reducedMotion: true, bindings },
    { bag: stored({ items: ['potion'], isWorn: true }) },
  );
  const { changes } = planLoad(await readProgress(fileOf(file)));
  expect(changes.map(({ name, from, to }) => [name, from, to].join(' | '))).toEqual([
    'Reduced motion | As the browser | On',
    'Language | As the browser | Русский',
    expect.stringMatching(/^Spin \| R \/ .* \| K \/ RB$/),
    'Bag: Items: Old key | × 1 | ',
    'Bag: Items: Potion | × 2 | × 1',
    'Bag: Is worn | Off | On',
  ]);
  saves.stores.delete('bag');
});

const withGhost = (text) => packed({ bestMs: { [ONE]: 1 } }, { [`ghost:${ONE}`]: text });
test.each([
  ['is not a progress file', 'PK'],
  ['is not a progress file', 'null'],
  ['is not a progress file, or is cut short', JSON.stringify(packed({})).slice(0, -5)],
  ['is not a progress file', JSON.stringify(packed({})).padEnd(5e7 + 1)],
  ['is from another game', { ...packed({}), game: 'pong' }],
  ['is from another game', { ...packed({}), game: undefined }],
  ['is from a newer version', packed({}, { save: stored({}, 2) })],
  ['is damaged', packed({ music: 'loud' })],
  ['is damaged', { ...packed({}), stores: 5 }],
])('a file that %s is refused whole, by name (%#)', async (words, value) => {
  const before = everything();
  await askToLoad(game.scene.keys.Settings, fileOf(value), () => {});
  expect([saves.notices.pop(), everything()]).toEqual([
    expect.stringContaining(`<b>.json ${words}`),
    before,
  ]);
});

test.each([
  [packed({}, { scores: stored({ top: 'many' }) })],
  [packed({}, { unopened: stored({}).slice(0, -1) })],
  [withGhost(ghost(ONE, 1).slice(0, -4))],
  [withGhost(ghost(ONE, 'soon'))],
  [withGhost(stored({ poses: 'none' }))],
  [
    withGhost(
      stored({
        poses: [
          [1, 2, 3],
          [1, null, 3],
        ],
      }),
    ),
  ],
])('a damaged part of a file is named and left out, and the rest loads (%#)', async (file) => {
  file.stores.save = stored({ bestMs: { [ONE]: 1 } });
  const plan = planLoad(await readProgress(fileOf(file)));
  plan.carryOut();
  expect(plan.changes.map(({ to }) => to)).toEqual(['0:00.00', 'Damaged, left out']);
  expect([save.data.bestMs, Object.keys(packProgress().stores)]).toEqual([{ [ONE]: 1 }, ['save']]);
});

test('the player is shown what would change, and nothing does until a yes', async () => {
  win(ONE, 4000);
  win(TWO, 9000);
  closeScreens(game);
  await display.settle();
  game.scene.start('Settings', {});
  const { Settings } = game.scene.keys;
  const file = fileOf(packed({ music: 0.3, bestMs: { [ONE]: 9000, [TWO]: 4000 } }));
  let loads = 0;
  const answer = async (...keys) => {
    await askToLoad(Settings, file, () => loads++);
    display.run(500);
    const { items } = game.scene.keys.ProgressQuestion.children.list.find((child) => child.items);
    tap(display, ...keys);
    return items.slice(2).map(({ label, value }) => `${label}: ${value()}`);
  };

  const before = everything();
  for (const key of ['Enter', 'Escape']) {
    expect(await answer(key)).toEqual(['Slow down: 0:09.00  ›  0:04.00', 'Music: 80%  ›  30%']);
    expect([everything(), loads, Settings.sys.isActive()]).toEqual([before, 0, true]);
  }
  await answer('ArrowDown', 'Enter');
  expect([save.data.music, loads, Settings.sys.isActive()]).toEqual([0.3, 1, true]);
});

test('saves and files follow a game to its new id, and the old keys stay for other games', async () => {
  win(ONE, 4000);
  const before = everything();
  const start = () => {
    const renamed = new Saves('moon-cat');
    adoptFormerSaves(renamed);
    return new Store(renamed, 'save', save.versions.format.fields);
  };
  gameOptions.FORMER_GAME_ID = GAME_ID;
  start().update((data) => (data.music = 0));
  expect(start().data).toMatchObject({ music: 0, bestMs: { [ONE]: 4000 } });
  expect(everything()).toMatchObject({ ...before, [`moon-cat:ghost:${ONE}`]: ghost(ONE, 4000) });

  gameOptions.FORMER_GAME_ID = 'older';
  expect(await readProgress(fileOf({ ...packed({ music: 0 }), game: 'older' }))).toMatchObject({
    texts: { save: expect.stringContaining('"music":0,') },
  });
  delete gameOptions.FORMER_GAME_ID;
});
