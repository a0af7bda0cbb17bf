import { afterEach, expect, test } from 'vitest';
import { say, talk } from '../../../src/systems/kit/dialogue';
import { t, words } from '../../../src/systems/services/words';
import { playBack, playtest } from '../../../tools/headless/playtest';
import { plugIn, tap } from '../../probe';
import { box, display, game, town, visit, write } from './stage';

const shown = () => box.view.text.text;
const LONG = 'It is a long way to the inn, and the road is not what it was. '.repeat(8).trim();
afterEach(() => Object.assign(words, { code: 'en', entries: {} }));

test('a line is typed, a press hurries it, and the next goes on', async () => {
  let ends = 0;
  const run = await visit(() =>
    say(town, ['Mind the gap, stranger.', 'Go.'], { onEnd: () => ends++ }),
  );
  run.wait(10);
  expect([town.sys.isPaused(), shown()]).toEqual([true, 'Mind the ']);
  run.press('Enter');
  expect(shown()).toBe('Mind the gap, stranger.');
  run.hold('left', 1).wait(1);
  expect(box.line.text).toBe('Mind the gap, stranger.');
  run.hold('rotate', 1).wait(30);
  expect([shown(), ends]).toEqual(['Go.', 0]);
  run.hold('rotate', 5); // the press that closes the box does not open it again
  expect([town.sys.isActive(), box.sys.isActive(), ends]).toEqual([true, false, 1]);
});

test('a long line has pages, which lose no word', async () => {
  const run = await visit(() => say(town, LONG));
  const pages = [];
  while (box.sys.isActive()) {
    run.wait(1).press('Enter');
    pages.push(shown());
    run.press('Enter');
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.join(' ').split(/\s+/)).toEqual(LONG.split(' '));
});

test('what is said while the box is open, or as it closes, waits its turn', async () => {
  const run = await visit(() => {
    say(town, 'One', { speaker: 'Owl' });
    say(town, 'Two', { onEnd: () => say(town, 'Three') });
  });
  expect(run.converse()).toEqual(['Owl: One', 'Two', 'Three']);
  expect(town.sys.isActive()).toBe(true);
});

test('a scene can speak as it is created, and stays paused through a door', async () => {
  await write('EXTERNAL leave()\nOff we go.\n~ leave()\nHere we are.');
  let rooms = 0;
  const create = () => rooms++ === 0 && talk(town, 'inn');
  Object.assign(town, { create, update() {}, leave: () => town.loop.goTo('Town') });
  const run = (await playtest({ scene: 'Town' })).wait(60).press('Enter').wait(5);
  expect([rooms, town.sys.isPaused(), box.line.text]).toEqual([2, true, 'Here we are.']);
  run.converse();
  expect(town.sys.isActive()).toBe(true);
});

const middleOf = (row) => [960, 540 + box.menu.y + (row + 0.5) * (box.menu.height / 2)];
const point = (device, down, up, [x, y]) => {
  for (const type of [down, up]) {
    display[device](type, x, y);
    display.run(50);
  }
};
const push = (button) => {
  for (const held of [[button], []]) {
    plugIn(...held);
    display.run(50);
  }
};
test.each([
  ['keys', () => tap(display, 'Enter'), () => tap(display, 'ArrowDown', 'Enter')],
  ["the game's keys", () => tap(display, 'KeyR'), () => tap(display, 'KeyS', 'KeyR')],
  ['a pad', () => push(0), () => [13, 0].forEach(push)],
  [
    'a mouse',
    () => point('mouse', 'down', 'up', [90, 90]),
    () => point('mouse', 'down', 'up', middleOf(1)),
  ],
  // The first tap is where the game has a button.
  [
    'touch',
    () => point('touch', 'start', 'end', [1730, 750]),
    () => point('touch', 'start', 'end', middleOf(1)),
  ],
])('%s can read and choose, and it replays', async (_name, goOn, chooseSecond) => {
  await write(
    'VAR drink = ""\nHello.\nWell?\n* [Tea]\n~ drink = "tea"\n* [Ale]\n~ drink = "ale"\n- Cheers.',
  );
  await visit(() => talk(town, 'inn', { flags: town }), { create: () => (town.drink = '') });
  for (const act of [goOn, chooseSecond, goOn]) {
    display.run(1000);
    act();
  }
  expect([town.drink, town.sys.isActive()]).toEqual(['ale', true]);
  const { divergence } = await playBack(town.replay.recording());
  expect([divergence, town.drink, town.sys.isActive()]).toEqual(['', 'ale', true]);
});

test('a replay holds in a language whose lines are longer', async () => {
  const run = await visit(() => say(town, [t('Hi.'), t('Bye.')]));
  run.wait(20).press('Enter').wait(20).press('Enter');
  const replay = town.replay.recording();
  Object.assign(words, { code: 'de', entries: { 'Hi.': LONG } });
  expect([(await playBack(replay)).divergence, town.sys.isActive()]).toEqual(['', true]);
});

const WORDY = 'Ask her why the keeper left the island so suddenly, and took the lamp with him.';
const labels = () => box.menu.view.rows.map(({ label }) => label).filter((it) => it.visible);
const offer = async (...choices) => {
  const rows = choices.map((words, i) => `* [${words}]\n~ taken = ${i}`);
  await write(`VAR taken = -1\nWell?\n${rows.join('\n')}`);
  await visit(() => talk(town, 'inn', { flags: town }), { create: () => (town.taken = -1) });
  display.run(1000);
};

test('a long choice wraps at full size, and a click takes it wherever text is measured', async () => {
  await offer('Leave.', `${WORDY} ${WORDY}`, 'Wait.');
  const bounds = labels().map((label) => label.getBounds());
  expect(labels().map(({ scale }) => scale)).toEqual([1, 1, 1]);
  expect(bounds[1].height).toBeGreaterThan(3 * bounds[0].height);
  const edges = bounds.flatMap(({ top, bottom }) => [top, bottom]);
  const all = [box.menu.y, ...edges, box.menu.y + box.menu.height, box.view.box.top];
  expect(all).toEqual(all.toSorted((a, b) => a - b));

  point('mouse', 'down', 'up', [960, 540 + bounds[1].top + 5]);
  expect(town.taken).toBe(1);
  const replay = town.replay.recording();
  Object.assign(words, { code: 'de', entries: { [`${WORDY} ${WORDY}`]: 'Ja', 'Leave.': WORDY } });
  expect([(await playBack(replay)).divergence, town.taken]).toEqual(['', 1]);
});

test('a replay in which no choice wrapped keeps its rows where they were', async () => {
  await offer('Tea', 'Ale');
  point('mouse', 'down', 'up', middleOf(0));
  const replay = town.replay.recording();
  Object.assign(words, { code: 'de', entries: { Ale: WORDY } });
  expect([(await playBack(replay)).divergence, town.taken]).toEqual(['', 0]);
});

test('long choices that do not all fit scroll, by keys or by a drag', async () => {
  const choices = [0, 1, 2].map((n) => `${n} ${WORDY} ${WORDY} ${WORDY}`);
  await offer(...choices);
  const onShow = () => labels().map(({ text, scale }) => [text, scale]);
  expect(onShow()).toEqual([[choices[0], 1]]);
  tap(display, 'ArrowDown');
  expect(onShow()).toEqual([[choices[1], 1]]);

  const y = 540 + box.menu.y + 300;
  for (const [type, at] of Object.entries({ start: y, move: y - 100, end: y - 100 })) {
    display.touch(type, 960, at);
    display.run(50);
  }
  expect([onShow(), town.taken]).toEqual([[[choices[2], 1]], -1]);
  point('touch', 'start', 'end', [960, y]);
  expect(town.taken).toBe(2);
});

test('a choice that is taller than the screen shrinks only as far as it must', async () => {
  await offer(`${WORDY} `.repeat(8));
  const [{ scale, displayHeight }] = labels();
  expect(scale).toBeGreaterThan(0.6);
  expect(displayHeight).toBeLessThanOrEqual(box.menu.height);
});

test('Esc pauses over the box, and a new language shows at once', async () => {
  await write('Host: Well?\n* [Tea]');
  const run = (await visit(() => talk(town, 'inn'))).wait(60).press('Escape').wait(5);
  expect(game.scene.isActive('Pause')).toBe(true);
  Object.assign(words, { code: 'de', entries: { Host: 'Wirt', 'Well?': 'Nun?', Tea: 'Tee' } });
  run.press('Escape').wait(5);
  expect([box.view.speaker.text, shown(), box.menu.items[0].label]).toEqual([
    'Wirt',
    'Nun?',
    'Tee',
  ]);
});
