import { expect, test } from 'vitest';
import {
  declaredNumbers,
  tunable,
  tuningFile,
  unusedTuning,
} from '../../../src/systems/services/tuning';
import { playBack } from '../../../tools/headless/playtest';
import { probe } from '../../probe';

test('a number is what the code says until it is tuned', () => {
  const feel = tunable('plain', { speed: 420, gravity: { value: 900, min: 300, max: 2000 } });
  expect({ ...feel }).toEqual({ speed: 420, gravity: 900 });
  tuningFile['plain.speed'] = { value: 0, inCode: 420 };
  tuningFile['plain.gravity'] = { value: 5000 }; // as written by hand
  expect({ ...feel }).toEqual({ speed: 0, gravity: 5000 });
  expect(unusedTuning().size).toBe(0);
});

test('an edit of the code wins over an earlier tuning, and both that and a lost name are told', () => {
  tuningFile['edited.speed'] = { value: 480, inCode: 420 };
  tuningFile['edited.pasted'] = { value: 7, inCode: 5 };
  tuningFile['edited.gone'] = { value: 1, inCode: 2 };
  expect({ ...tunable('edited', { speed: 500, pasted: 7 }) }).toEqual({ speed: 500, pasted: 7 });
  expect([...unusedTuning().values()]).toEqual([
    'tuning.json has 480 for edited.speed, but the code has since changed from 420 to 500, so 500 is used.',
    'tuning.json has 1 for edited.gone, but the game has declared no such number so far.',
  ]);
});

test.each([
  [420, [0, 1260, 1]],
  [1000, [0, 3000, 10]],
  [0.25, [0, 0.75, 0.001]],
  [-50, [-150, 0, 0.1]],
  [0, [0, 1, 0.01]],
])('the slider of %d has the range and step %j', (value, expected) => {
  tunable('range', { [value]: value });
  const { min, max, step } = declaredNumbers.get(`range.${value}`);
  expect([min, max, step]).toEqual(expected);
});

test.each([
  [NaN, 'The value of bad.speed must be a finite number, not NaN.'],
  [undefined, 'The value of bad.speed must be a finite number, not undefined.'],
  [{ value: 1, max: Infinity }, 'The max of bad.speed must be a finite number, not Infinity.'],
  [{ value: 1, step: 0 }, 'The step of bad.speed must be above 0, not 0.'],
  [{ value: 1, min: 2, max: 5 }, 'bad.speed is 1, which is outside its range of 2 to 5.'],
])('%j is refused', (speed, message) => {
  expect(() => tunable('bad', { speed })).toThrow(message);
});

test('one name cannot have two values', () => {
  tunable('twice', { speed: 1 });
  expect(tunable('twice', { speed: 1 }).speed).toBe(1);
  expect(() => tunable('twice', { speed: 2 })).toThrow('declared twice, as 1 and as 2');
});

test('a test plays a replay with the numbers that ship, and names one that has changed', async () => {
  const feel = tunable('cart', { speed: 100 });
  const { scene, display } = await probe({
    create() {
      this.cart = this.physics.add.image(0, 0, '__WHITE');
    },
    update() {
      this.cart.setVelocityX(feel.speed);
    },
  });
  display.run(1500);
  const replay = scene.replay.recording();
  expect(replay.tuning).toEqual({ 'cart.speed': [[1, 0, 100]] });
  expect((await playBack(replay)).divergence).toBe('');

  tuningFile['cart.speed'] = { value: 150, inCode: 100 };
  expect((await playBack(replay)).divergence).toContain(
    'It was recorded with cart.speed at 100, which is now 150.',
  );
});
