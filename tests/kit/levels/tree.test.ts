import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import Phaser from 'phaser';
import { expect, test } from 'vitest';
import { stage } from './stage';
import { isPhaser3 } from '../../version';

/** A jostling crowd among sensors, some of which are destroyed. Returns all that it saw. */
async function crowd({ sensorCount = 200, stock = false }) {
  const { scene, box, run } = await stage(['#'], { gravity: 0 });
  const { world } = scene.physics;
  if (stock) world.tree = new Phaser.Structs.RTree(world.maxEntries);
  const random = new Phaser.Math.RandomDataGenerator(['crowd']);
  const place = () => box(random.between(0, 150), random.between(0, 150));
  const sensors = Array.from(
    { length: sensorCount },
    () => place().body.setEnable(false).gameObject,
  );
  const movers = scene.physics.add.group(Array.from({ length: 40 }, place));
  for (const { body } of movers.getChildren()) {
    body.setBounce(1, 1).setVelocity(random.between(-90, 90), random.between(-90, 90));
  }
  // This one moves bodies between the tree's loading and its first search.
  scene.physics.add.collider(movers.getChildren().slice(0, 20), movers.getChildren().slice(20));
  scene.physics.add.collider(movers, movers);
  const found = [];
  run(1, () => {
    const inside = scene.physics.overlapRect(20, 20, 100, 100).filter((body) => !body.enable);
    found.push(inside.map((body) => `${body.x},${body.y}`).sort());
    sensors.pop()?.destroy();
  });
  return { found, ends: movers.getChildren().map(({ x, y }) => [x, y]) };
}

test("with no sensors, bodies collide exactly as in Phaser's own tree", async () => {
  expect(await crowd({ sensorCount: 0 })).toEqual(await crowd({ sensorCount: 0, stock: true }));
});

test.runIf(isPhaser3)('overlapRect still finds sensors', async () => {
  const { found } = await crowd({});
  expect(found.at(-1).length).toBeGreaterThan(30);
  expect(found).toEqual((await crowd({ stock: true })).found);
});

test.runIf(isPhaser3).each([
  [false, 0],
  [true, 2],
])('with a search %s, %i bodies are sorted', async (searched, count) => {
  const { scene, box, run } = await stage(['#']);
  for (let n = 0; n < 50; n++) box(n, 0).body.enable = false;
  const [hero, group] = [box(0, 0), scene.physics.add.group([box(30, 0)])];
  if (searched) scene.physics.add.collider(hero, group);
  run(0.1);
  expect(scene.physics.world.tree.all()).toHaveLength(count);
});

test('a world with no tree lets go of the bodies that are destroyed', async () => {
  const { scene, box, run } = await stage(['#'], { tileShapes: true });
  scene.physics.world.useTree = false;
  const bodies = Array.from({ length: 100 }, () => new WeakRef(box(0, 0).body));
  run(0.1);
  bodies.forEach((body) => body.deref().gameObject.destroy());
  run(0.1);
  await new Promise(setImmediate); // a WeakRef holds on until its task is over
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(bodies.filter((body) => body.deref()).length).toBeLessThan(5);
});
