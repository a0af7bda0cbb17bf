import Phaser from 'phaser';
import { expect, test } from 'vitest';
import { isMatterBody } from '../../../src/systems/engine/patches/matter';
import { liveParticles } from '../../../src/systems/engine/patches/poses';
import {
  aroundSetUp,
  pendingScenes,
  queuedOperations,
  setProcessing,
} from '../../../src/systems/engine/patches/scenes';
import {
  stepOfTransition,
  transitionTarget,
} from '../../../src/systems/engine/patches/simulationTime';
import { stage } from '../loop/stage';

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

  expect([transitionTarget(scene.scene), typeof stepOfTransition]).toEqual([null, 'function']);

  expect(isMatterBody(Phaser.Physics.Matter.Matter.Bodies.circle(0, 0, 1))).toBe(true);
  expect(Phaser.Tweens.TweenManager.prototype.getDelta).toBeTypeOf('function');

  setProcessing(display.game.scene, true);
  scene.scene.add('Later', Phaser.Scene, true, { a: 1 });
  expect(pendingScenes(display.game.scene)).toEqual([
    { key: 'Later', scene: Phaser.Scene, autoStart: true, data: { a: 1 } },
  ]);
  const setUps = [];
  aroundSetUp(display.game.scene, (started, setUp) => setUps.push(started.scene.key) && setUp());
  setProcessing(display.game.scene, false);
  display.frame();
  display.game.scene.add('Now', Phaser.Scene, true);
  expect(setUps.filter((key) => key === 'Now')).toHaveLength(2);

  scene.scene.pause();
  expect(queuedOperations(display.game.scene)).toMatchObject([{ op: 'pause', keyA: 'Test' }]);
  display.close();
});
