// A playtest's fingers, which go through the real touch controls.
import { afterEach, expect, test } from 'vitest';
import { bootGame, playBack, playtest } from '../../../tools/headless/playtest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { gameOptions } from '../../../src/systems/services/settings';

const display = await bootGame();
const { scene: scenes, scale } = display.game;

class Table extends FixedStepScene {
  create() {
    this.heard = [];
    this.held = { right: 0, up: 0, rotate: 0 };
    this.card = this.add.rectangle(500, 300, 200, 200).setInteractive({ draggable: true });
    this.card.on('drag', (_pointer, x, y) => this.card.setPosition(x, y));
    this.input.on('pointerup', (pointer, over) =>
      this.heard.push([pointer.wasTouch, over.length, Math.round(pointer.getDuration())]),
    );
  }

  update() {
    for (const action in this.held) this.held[action] += this.actions.held(action);
  }
}
scenes.add('Table', Table);
const start = () => playtest({ scene: 'Table' });
const FELT = [
  { x: 100, y: 700 },
  { x: 700, y: 700 },
];

async function useStick(stick) {
  gameOptions.stick = stick;
  scenes.keys.Overlay.scene.restart();
  await display.settle();
}
afterEach(() => gameOptions.stick || useStick({}));

test('a tap, a long press and a swipe reach an object as touches, and replay', async () => {
  const run = await start();
  const { card } = run.scene;
  run.tap(card).touch(card, 30).swipe(card, { x: 1200, y: 400 }, 6);
  const state = ({ heard, card }) => [heard, card.x, card.y];
  const expected = [[17, 500, 100].map((ms) => [true, 1, ms]), 1200, 400];
  expect(state(run.scene)).toEqual(expected);
  const { scene, divergence } = await playBack(run.scene.replay.recording());
  expect([state(scene), divergence]).toEqual([expected, '']);
});

test('the stick takes a swipe on its half, as on a phone', async () => {
  const { scene } = (await start()).swipe(...FELT);
  expect([scene.heard, scene.held.right]).toEqual([[], 9]);
});

test('with `stick: false`, the swipe is a pointer, and no hint speaks of a stick', async () => {
  await useStick(false);
  const run = (await start()).swipe(...FELT);
  expect([run.scene.heard.length, run.scene.held.right]).toEqual([1, 0]);
  expect(run.scene.actions.describe('{left right}')).toBe('Tap');
  expect(() => run.tap('right')).toThrow('No touch button or stick for "right"');
});

test("an action's name means its button or its way on the stick", async () => {
  const run = (await start()).touch(['right', 'up', 'rotate'], 20).tap('rotate').wait(5);
  expect([run.scene.held, run.scene.heard]).toEqual([{ right: 20, up: 20, rotate: 21 }, []]);
  run.tap('pause');
  expect(scenes.isActive('Pause')).toBe(true);
});

test('a finger cannot touch what is off the screen', async () => {
  const run = await start();
  expect(() => run.tap({ x: 2500, y: 10 })).toThrow('(2500, 10), which is off the screen');
});

test('the next playtest is not played by touch', async () => {
  (await start()).tap('rotate');
  expect((await start()).scene.controls.device).toBe('keyboard');
});

test('a tall game is not asked to turn', async () => {
  scale.setGameSize(1080, 1920);
  const run = await start();
  expect(run.tap(run.scene.card).scene.heard).toHaveLength(1);
  expect(scenes.isActive('Pause')).toBe(false);
});
