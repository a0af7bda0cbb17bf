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
