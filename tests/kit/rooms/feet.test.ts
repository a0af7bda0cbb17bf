import { expect, test } from 'vitest';
import { land, room, thing } from './land';
import { playtest } from '../../../tools/headless';

/** A block 20 px high, whose feet are 10 px below `y`. */
const block = (scene, y) => scene.add.rectangle(0, y, 20, 20);

function withHitbox(scene, y, isStatic) {
  const made = scene.physics.add.existing(block(scene, y), isStatic);
  made.body.setSize(10, 10); // in the middle, so its feet are 5 px below y
  return made;
}

const moved = (scene, targets) => scene.tweens.add({ targets, y: 100, duration: 50 });

test.each([
  ['a container', 110, (scene) => scene.add.container(0, 100, [block(scene, 0)])],
  [
    'scaled containers, one in another',
    130,
    (scene) => {
      const inner = scene.add.container(0, 5, [block(scene, -20), block(scene, 0)]);
      return scene.add.container(0, 100, [inner, block(scene, 50).setVisible(false)]).setScale(2);
    },
  ],
  ['an empty container', 100, (scene) => scene.add.container(0, 100)],
  ['a sized container', 102, (scene) => scene.add.container(0, 100, block(scene, 0)).setSize(4, 4)],
  ['a scaled hitbox', 110, (scene) => withHitbox(scene, 100, false).setScale(2)],
  [
    'a sprite that is moved with its body off',
    105,
    (scene) => {
      const actor = withHitbox(scene, 0, false);
      actor.body.enable = false;
      return moved(scene, actor).targets[0];
    },
  ],
  [
    'a static sprite that is moved',
    105,
    (scene) => moved(scene, withHitbox(scene, 0, true)).targets[0],
  ],
  [
    'a static body that has been refreshed',
    110,
    (scene) => withHitbox(scene, 100, true).body.updateFromGameObject().gameObject,
  ],
])('%s has its feet at %i', async (_name, feet, make) => {
  await land({ 'a.tmx': room(['...'], thing(1, 'player', 0, 0)) });
  const run = await playtest('a');
  const { scene } = run;
  const [front, it, back] = [block(scene, feet - 9.5), make(scene), block(scene, feet - 10.5)];
  run.wait(10);
  const order = [back, it, front].map((one) => scene.children.getIndex(one));
  expect(order).toEqual(order.toSorted((a, b) => a - b));
});
