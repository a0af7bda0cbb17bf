import Phaser from 'phaser';
import { afterEach, expect, test } from 'vitest';
import { talk } from '../../../src/systems/kit/dialogue';
import { gameOptions } from '../../../src/systems/services/settings';
import { playBack, playtest } from '../../../tools/headless/playtest';
import { box, game, town, visit, write } from './stage';

const { METER, ACTIONS } = gameOptions;
const { gamepad } = ACTIONS.slomo;
const { Rectangle } = Phaser.Geom;

afterEach(() => {
  delete town.player;
  ACTIONS.slomo.gamepad = gamepad;
  game.scale.setGameSize(1920, 1080);
});

/** `rotate` begins the talk, and `slomo` stands for a key with another job, such as opening a bag. */
async function offer(place?, choices = ['Tea', 'Ale', 'Milk']) {
  const rows = choices.map((words, i) => `* [${words}]\n~ taken = ${i}`);
  await write(`VAR taken = -1\nHello.\nWell?\n${rows.join('\n')}`);
  const create = () => {
    town.taken = -1;
    town.player = place && town.add.rectangle(...place, METER, METER);
  };
  const run = await visit(() => talk(town, 'inn', { flags: town }), { create });
  return run.wait(30).hold('slomo', 1).wait(60);
}

test('any button turns a page, but only the one that began the talk takes a choice', async () => {
  ACTIONS.slomo.gamepad = ['Y'];
  const run = await offer();
  run.hold('slomo', 1).wait(5);
  expect([box.line.text, town.taken]).toEqual(['Well?', -1]);
  const untaken = town.replay.recording();
  run.hold('rotate', 1).wait(1);
  expect(town.taken).toBe(0);

  await playBack({ ...untaken, version: 3 });
  expect(town.taken, "in a replay of 0.3.0's format").toBe(0);
});

test("in a talk that no key began, the game's action on the pad's A takes a choice", async () => {
  ACTIONS.slomo.gamepad = ['A'];
  await write('VAR taken = false\nWell?\n* [Tea]\n~ taken = true');
  const create = () => talk(Object.assign(town, { taken: false }), 'inn', { flags: town });
  Object.assign(town, { create, update() {} });
  const run = (await playtest({ scene: 'Town' })).wait(60);
  run.hold('rotate', 1).wait(5);
  expect(town.taken).toBe(false);
  run.hold('slomo', 1).wait(5);
  expect(town.taken).toBe(true);
});

/** The menu, in the pixels of the canvas. */
function menuOnCanvas() {
  const { x, y, width, height } = box.menu;
  const { zoom, centerX, centerY } = box.cameras.main;
  return new Rectangle(centerX + zoom * x, centerY + zoom * y, zoom * width, zoom * height);
}

test.each([
  [1920, 1080],
  [1440, 1080],
  [1080, 1920],
])('on %i × %i, choices cover neither the player nor a neighbour', async (width, height) => {
  game.scale.setGameSize(width, height);
  for (const across of [0.1, 0.35, 0.5, 0.65, 0.9]) {
    for (const down of [0.15, 0.5, 0.8]) {
      const place = [across * width, down * height];
      await offer(place);
      const menu = menuOnCanvas();
      const speakers = Rectangle.Inflate(town.player.getBounds(), 1.4 * METER, 1.4 * METER);
      expect(Rectangle.Overlaps(menu, speakers), `${place}`).toBe(false);
      expect(Rectangle.ContainsRect(new Rectangle(0, 0, width, height), menu)).toBe(true);
    }
  }
});

test('a choice at the side wraps to its column, takes a click, and replays', async () => {
  const long = 'Ask her why the keeper left the island.';
  const run = await offer([960, 540], ['Leave.', long]);
  const { label } = box.menu.view.rows[1];
  expect(label.scale).toBe(1);
  expect(Rectangle.ContainsRect(box.menu.getBounds(), label.getBounds())).toBe(true);
  run.click(label);
  expect(town.taken).toBe(1);
  expect([(await playBack(town.replay.recording())).divergence, town.taken]).toEqual(['', 1]);
});

test("in a replay of 0.3.0's format, the choices are still in the middle", async () => {
  await offer([960, 540]);
  await playBack({ ...town.replay.recording(), version: 3 });
  expect([box.menu.x, box.menu.width]).toEqual([-500, 1000]);
});
