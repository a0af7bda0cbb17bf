import { expect, test } from 'vitest';
import {
  liveParticles,
  queuedOperations,
  stepOfTransition,
  transitionTarget,
} from '../../src/systems/loop/internals';
import { stage } from './stage';

test('the private parts of Phaser that we use are where we expect them', async () => {
  const { scene, display } = await stage({});
  const image = scene.add.image(0, 0, '__WHITE').setScale(2, 3).setRotation(1);
  expect(image).toMatchObject({
    hasTransformComponent: true,
    _scaleX: 2,
    _scaleY: 3,
    _rotation: expect.closeTo(1),
  });
  expect(scene.cameras.main.startFollow(image)._follow).toBe(image);
  expect(scene.input.keyboard.addKey('A')).toMatchObject({ _justDown: false, _justUp: false });

  const emitter = scene.add.particles(0, 0, '__WHITE', { emitting: false });
  emitter.explode(3);
  expect(liveParticles(emitter)).toHaveLength(3);

  const { c, s0, s1, s2 } = scene.loop.rng;
  expect(scene.loop.rng.state()).toBe(['!rnd', c, s0, s1, s2].join());

  const event = display.key('KeyA', true);
  expect(display.game.input.keyboard.queue).toEqual([event]);

  expect([transitionTarget(scene.scene), typeof stepOfTransition]).toEqual([null, 'function']);

  scene.scene.pause();
  expect(queuedOperations(display.game.scene)).toMatchObject([{ op: 'pause', keyA: 'Test' }]);
  display.close();
});
