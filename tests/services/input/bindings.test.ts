import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../game/src/config';
import { rebind } from '../../../src/systems/services/input';

test('a key that is in use changes places', () => {
  const { rotate, up } = rebind(ACTIONS, 'rotate', 'keyboard', 'KeyW');
  expect([rotate.keyboard, up.keyboard]).toEqual([['KeyW'], ['KeyR', 'ArrowUp']]);
  expect(rotate.gamepad).toEqual(ACTIONS.rotate.gamepad);
});

test('after any rebinding, every action has its keys, none is shared, and pause is free', () => {
  const keys = fc.constantFrom(
    'KeyW',
    'ArrowUp',
    'KeyR',
    'Space',
    'KeyX',
    'Enter',
    'Escape',
    'KeyP',
  );
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), keys));
  const count = Object.values(ACTIONS).flatMap(({ keyboard }) => keyboard).length;
  const property = fc.property(steps, (list) => {
    const bindings = list.reduce(
      (all, [action, key]) => rebind(all, action, 'keyboard', key),
      ACTIONS,
    );
    const bound = Object.values(bindings).flatMap(({ keyboard }) => keyboard);
    expect([bound.length, new Set(bound).size]).toEqual([count, count]);
    expect(bound.filter((key) => key === 'Escape' || key === 'KeyP')).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("an action with no key cannot take another's only one", () => {
  const bindings = { ...ACTIONS, dash: { keyboard: [], gamepad: [] } };
  expect(rebind(bindings, 'dash', 'keyboard', 'KeyR')).toBe(bindings);
  expect(rebind(bindings, 'dash', 'keyboard', 'KeyW').up.keyboard).toEqual(['ArrowUp']);
});
