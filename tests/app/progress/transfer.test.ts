// Progress goes to a file and back, and nothing is lost on the way.
import { bootGame } from '../../../tools/headless/playtest';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { GAME_ID } from '../../game/src/config';
import { packProgress, readProgress } from '../../../src/systems/app/progress/file';
import { load, undo } from '../../../src/systems/app/progress/load';
import { askToLoad } from '../../../src/systems/app/progress/transfer';
import { recordWin } from '../../../src/systems/kit/play/progress';
import { levelHashes, levelNames } from '../../../src/systems/services/assets/manifest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { gameOptions } from '../../../src/systems/services/settings/options';
import { save, saves, Saves, Store } from '../../../src/systems/services/storage';
import { adoptFormerSaves } from '../../../src/systems/services/storage/formerId';
import { tap } from '../../probe';

const display = await bootGame();
const { game } = display;
const [ONE, TWO, THREE] = levelNames;
const scores = new Store(saves, 'scores', { top: v.optional(v.number(), 0) });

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
const ghosts = () =>
  [ONE, TWO, THREE].map((level) => JSON.parse(saves.read(`ghost:${level}`))?.data.ms);
const everything = () => ({ ...localStorage });

function win(level, ms) {
  recordWin(level, ms);
  saves.write(`ghost:${level}`, ghost(level, ms));
}

function forget() {
  localStorage.clear();
  save.update((data) => Object.keys(data).forEach((field) => delete data[field]));
  scores.update((data) => (data.top = 0));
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

test('no ghost outlives its time, unless the better run was on a level that has changed', async () => {
  win(ONE, 9000);
  win(TWO, 9000);
  await loadFile(
    { bestMs: { [ONE]: 4000, [TWO]: 4000 } },
    { [`ghost:${TWO}`]: ghost(TWO, 4000, 'earlier'), [`ghost:${THREE}`]: ghost(THREE, 5) },
  );
  expect(ghosts()).toEqual([undefined, 9000, undefined]);
});

test('loads are undone one by one, to the byte', async () => {
  win(ONE, 9000);
  const states = [everything()];
  await loadFile({ music: 0, bestMs: { [ONE]: 4000 } }, { scores: stored({ top: 3 }) });
  states.push(everything());
  await loadFile({ bestMs: { [TWO]: 5 } }, { [`ghost:${TWO}`]: ghost(TWO, 5), other: stored({}) });
  for (const state of states.reverse()) {
    undo();
    expect(everything()).toEqual(state);
  }
});

test('an undo keeps what was won since the load', async () => {
  await loadFile(
    { music: 0, bestMs: { [ONE]: 4000, [TWO]: 4000 } },
    { [`ghost:${ONE}`]: ghost(ONE, 4000) },
  );
  win(TWO, 3000);
  win(THREE, 8000);
  undo();
  expect([save.data.bestMs, save.data.music]).toEqual([{ [TWO]: 3000, [THREE]: 8000 }, 0.8]);
  expect(ghosts()).toEqual([undefined, 3000, 8000]);
});

const withGhost = (text) => packed({ bestMs: { [ONE]: 1 } }, { [`ghost:${ONE}`]: text });
test.each([
  ['is not a progress file', 'PK'],
  ['is not a progress file', 'null'],
  ['is not a progress file, or is cut short', JSON.stringify(packed({})).slice(0, -5)],
  ['is not a progress file', JSON.stringify(packed({})).padEnd(1e7 + 1)],
  ['is from another game', { ...packed({}), game: 'pong' }],
  ['is from another game', { ...packed({}), game: undefined }],
  ['is from a newer version', packed({}, { save: stored({}, 2) })],
  ['is damaged', packed({ music: 'loud' })],
  ['is damaged', { ...packed({}), stores: 5 }],
  ['is damaged', packed({}, { scores: stored({ top: 'many' }) })],
  ['is damaged', packed({}, { unopened: stored({}).slice(0, -1) })],
  ['is damaged', withGhost(ghost(ONE, 1).slice(0, -4))],
  ['is damaged', withGhost(ghost(ONE, 'soon'))],
  ['is damaged', withGhost(stored({ poses: 'none' }))],
  [
    'is damaged',
    withGhost(
      stored({
        poses: [
          [1, 2, 3],
          [1, null, 3],
        ],
      }),
    ),
  ],
])('a file that %s is refused whole, by name (%#)', async (words, value) => {
  const before = everything();
  await askToLoad(game.scene.keys.Settings, fileOf(value), () => {});
  expect([saves.notices.pop(), everything()]).toEqual([
    expect.stringContaining(`<b>.json ${words}`),
    before,
  ]);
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
    return new Store(renamed, 'save', save.format.fields);
  };
  gameOptions.FORMER_GAME_ID = GAME_ID;
  start().update((data) => (data.music = 0));
  expect(start().data).toMatchObject({ music: 0, bestMs: { [ONE]: 4000 } });
  expect(everything()).toMatchObject({ ...before, [`moon-cat:ghost:${ONE}`]: ghost(ONE, 4000) });

  gameOptions.FORMER_GAME_ID = 'older';
  expect(await readProgress(fileOf({ ...packed({ music: 0 }), game: 'older' }))).toMatchObject({
    data: { music: 0 },
  });
  delete gameOptions.FORMER_GAME_ID;
});
