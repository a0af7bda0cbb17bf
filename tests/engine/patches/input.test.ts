import Phaser from 'phaser';
import { expect, test } from 'vitest';
import { padEvents, replacePads } from '../../../src/systems/engine/patches/gamepads';
import { feedKeyboard, lastKeyEvent } from '../../../src/systems/engine/patches/keyboard';
import {
  inputOf,
  interactiveObjects,
  movePointer,
  POINTER_METHODS,
} from '../../../src/systems/engine/patches/pointers';
import { generatorState } from '../../../src/systems/engine/patches/random';
import { stage } from '../loop/stage';

test('the private parts of Phaser that input and replays use are where we expect them', async () => {
  const { scene, display } = await stage({}, { stock: true, game: { input: { gamepad: true } } });
  const { game, input } = scene;

  const { c, s0, s1, s2 } = generatorState(Phaser.Math.RND);
  expect(Phaser.Math.RND.state()).toBe(['!rnd', c, s0, s1, s2].join());

  const event = display.key('KeyA', true);
  expect([game.input.keyboard.queue, lastKeyEvent(game.input)]).toEqual([[event], event]);
  let heard = 0;
  input.keyboard.on('keydown-B', () => heard++);
  for (let i = 0; i < 2; i++) feedKeyboard(input.keyboard, { type: 'keydown', keyCode: 66 });
  expect(heard).toBe(2);

  const zone = scene.add.zone(0, 0, 9, 9).setInteractive();
  display.frame();
  expect([inputOf(scene), interactiveObjects(input)]).toEqual([input, [zone]]);
  input.stopPropagation();
  expect(game.input._tempSkip).toBe(true);

  const { MOUSE_DOWN, MOUSE_MOVE, MOUSE_UP, MOUSE_WHEEL } = Phaser.Input;
  const { TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL } = Phaser.Input;
  const types = [
    MOUSE_DOWN,
    MOUSE_MOVE,
    MOUSE_UP,
    MOUSE_WHEEL,
    TOUCH_START,
    TOUCH_MOVE,
    TOUCH_END,
    TOUCH_CANCEL,
  ];
  expect(types.map((type) => POINTER_METHODS[type]).join(' ')).toBe(
    'down move up wheel touchstart touchmove touchend touchcancel',
  );
  movePointer(input.activePointer, MOUSE_DOWN, { pageX: 1, pageY: 1, button: 0 });
  expect(input.activePointer.isDown).toBe(true);

  const gamepad = { id: 'Pad', index: 0, buttons: [], axes: [] };
  replacePads(input.gamepad, () => [gamepad]);
  input.gamepad.on('connected', () => heard++);
  padEvents(input.gamepad).push({ type: 'gamepadconnected', gamepad });
  display.frame();
  expect([input.gamepad.pad1.id, heard]).toEqual(['Pad', 3]);
  display.close();
});
