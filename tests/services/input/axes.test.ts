import { expect, test } from 'vitest';
import { Gamepads } from '../../../src/systems/services/input/Gamepads';

/** A pad with no standard layout. The result moves its axes, and gives what is then pushed. */
function unmapped(...axes) {
  const gamepads = new Gamepads();
  navigator.getGamepads = () => [{ connected: true, mapping: '', buttons: [], axes }];
  gamepads.read(1);
  return (changes = {}, frames = 1) => {
    Object.assign(axes, changes);
    const levels = Array.from({ length: frames }, () => gamepads.read(1)).at(-1);
    return Object.fromEntries([...levels].filter(([name, level]) => level && !name.includes(':')));
  };
}

test('pedals and throttles push nothing at rest, and all the way at their far end', () => {
  const move = unmapped(-1, -1, 1);
  expect(move({}, 1000)).toEqual({});
  expect(move({ 1: 1 })).toEqual({ StickDown: 1 });
  expect(move({ 1: -1, 2: -1 })).toEqual({ 'Axis2-': 1 });
  expect(move({ 2: 0 }, 1000)).toEqual({ 'Axis2-': expect.closeTo(0.375) });
  expect(move({ 2: 1 })).toEqual({});
});

test('a stick that was pushed when first seen finds its middle', () => {
  const move = unmapped(-1, 0);
  expect(move({ 0: 0 }, 40)).toEqual({});
  expect(move({ 0: -1 })).toEqual({ StickLeft: 1 });
});

test('a D-pad on the last two axes is the D-pad', () => {
  expect(unmapped(0, 0, -1, 0, 0, -1, 0, 0)({ 6: -1, 7: 1 })).toEqual({ PadLeft: 1, PadDown: 1 });
});

test('a D-pad on one axis has its eight ways', () => {
  const move = unmapped(0, 0, 9 / 7);
  const ways = [-7, -5, -3, -1, 1, 3, 5, 7, 9].map((n) => Object.keys(move({ 2: n / 7 })).join(''));
  expect(ways.join().replaceAll('Pad', '')).toBe(
    'Up,RightUp,Right,RightDown,Down,LeftDown,Left,LeftUp,',
  );
});
