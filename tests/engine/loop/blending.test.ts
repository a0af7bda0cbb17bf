import { afterEach, expect, test } from 'vitest';
import { stage } from './stage';
import { isPhaser3 } from '../../version';

let scene, display;
afterEach(() => display.close());

/** Makes something, changes it in the first tick, and reads it as drawn halfway to that tick. */
async function drawnHalfway(make, change, read, settings = {}) {
  let drawn;
  ({ scene, display } = await stage(
    {
      create() {
        this.thing = make(this);
      },
      update() {
        change(this.thing, this);
      },
      onDraw(camera) {
        drawn = read(this.thing, camera);
      },
    },
    { settings: { fixedStep: { rate: 10 }, ...settings } },
  ));
  display.frame(0);
  display.frame(150);
  return drawn;
}

const image = (scene) => scene.add.image(0, 0, '__WHITE');
const body = (scene) => scene.physics.add.image(0, 0, '__WHITE');
const x = (thing) => thing.x;

test('position, scale and angle are blended for the draw, and exact after it', async () => {
  const read = (thing) => [thing.x, thing.y, thing.scaleX, thing.scaleY, thing.rotation];
  const change = (thing) => thing.setPosition(10, 20).setScale(3, 5).setRotation(1);
  expect(await drawnHalfway(image, change, read)).toEqual([5, 10, 2, 3, expect.closeTo(0.5)]);
  expect(read(scene.thing)).toEqual(read(change(image(scene))));
});

test('an angle turns the short way round', async () => {
  const angle = await drawnHalfway(
    (s) => image(s).setAngle(170),
    (thing) => thing.setAngle(-160),
    (thing) => thing.angle,
  );
  expect(angle).toBeCloseTo(-175);
});

test('a sprite that flips its scale does not fold', async () => {
  expect(
    await drawnHalfway(
      image,
      (thing) => thing.setScale(-1, 1),
      (thing) => thing.scaleX,
    ),
  ).toBe(-1);
});

test('children of containers in layers are blended', async () => {
  const make = (s) => {
    const child = image(s);
    s.add.layer([s.add.container(0, 0, [s.add.container(0, 0, [child])])]);
    return child;
  };
  expect(await drawnHalfway(make, (thing) => thing.setX(10), x)).toBe(5);
});

test('the picture in a tile sprite is blended', async () => {
  const make = (s) => s.add.tileSprite(0, 0, 64, 64, '__WHITE');
  expect(
    await drawnHalfway(
      make,
      (thing) => thing.setTilePosition(10),
      (thing) => thing.tilePositionX,
    ),
  ).toBe(5);
});

test('a Matter sprite is blended, and one destroyed in the tick does no harm', async () => {
  const make = (s) =>
    [0, 200].map((y) => s.matter.add.image(0, y, '__WHITE', 0, { isStatic: true }));
  const change = ([kept, doomed]) => (kept.setX(10).setRotation(1), doomed.destroy());
  const drawn = await drawnHalfway(make, change, ([kept]) => [kept.x, kept.rotation], {
    physics: { matter: {} },
  });
  expect(drawn).toEqual([5, expect.closeTo(0.5)]);
  expect(scene.thing[0].x).toBe(10);
});

test('particles are blended, but not one that was born again', async () => {
  const make = (s) => {
    const emitter = s.add.particles(0, 0, '__WHITE', {
      speedX: 100,
      lifespan: 1000,
      emitting: false,
    });
    emitter.explode(2);
    emitter.alive[1].lifeCurrent = 50;
    return emitter;
  };
  const change = (emitter) => emitter.emitParticleAt(500, 0, 1);
  expect(await drawnHalfway(make, change, (emitter) => emitter.alive.map(x))).toEqual([5, 500]);
});

test('a camera is blended, and roundPixels rounds only what is drawn', async () => {
  const make = (s) => s.cameras.main.setRoundPixels(true);
  const change = (camera) => camera.setScroll(11, 0).setZoom(3);
  expect(await drawnHalfway(make, change, (camera) => [camera.scrollX, camera.zoomX])).toEqual([
    isPhaser3 ? 5 : 5.5,
    2,
  ]);
  expect([scene.thing.scrollX, scene.thing.zoomX, scene.thing.midPoint.x]).toEqual([11, 3, 411]);
});

test('a lerp with roundPixels reaches its target', async () => {
  ({ scene, display } = await stage({}));
  const target = image(scene);
  scene.cameras.main.startFollow(target, true, 0.05, 0.05);
  target.x = 100;
  display.run(5000);
  expect(scene.cameras.main.midPoint.x).toBeCloseTo(100, 2);
});

test.each([
  ['loop.snap', (s) => body(s).setX(690), (thing, s) => s.loop.snap(thing.setX(700))],
  ['x =', image, (thing) => (thing.x = 700)],
  ['setPosition on a body', body, (thing) => thing.setPosition(700, 0)],
  ['body.reset', body, (thing) => thing.body.reset(700, 0)],
  [
    'a static body.reset',
    (s) => s.physics.add.staticImage(0, 0, '__WHITE'),
    (thing) => thing.body.reset(700, 0),
  ],
  ['world.wrap', body, (thing, s) => s.physics.world.wrap(thing.setX(-100))],
  ['being shown', (s) => image(s).setVisible(false), (thing) => thing.setX(700).setVisible(true)],
  ['being activated', (s) => image(s).setActive(false), (thing) => (thing.setX(700).active = true)],
  ['reuse within a tick', image, (thing) => thing.setActive(false).setX(700).setActive(true)],
  ['joining a container', image, (thing, s) => s.add.container(-700, 0, [thing.setX(700)])],
])('%s leaves no streak', async (_name, make, change) => {
  expect(await drawnHalfway(make, change, x)).toBe(700);
});

test('a new object is drawn where it is', async () => {
  expect(
    await drawnHalfway(
      () => [],
      (list, s) => list.push(image(s).setX(700)),
      ([made]) => made?.x,
    ),
  ).toBe(700);
});

test('world.wrap on an object that stays inside does not stop its blending', async () => {
  const change = (thing, s) => s.physics.world.wrap(thing.setX(10.1));
  expect(await drawnHalfway(body, change, x)).toBeCloseTo(5.05);
});

test('a camera jumps with the object that it follows', async () => {
  const make = (s) => {
    const target = body(s);
    s.cameras.main.startFollow(target);
    return target;
  };
  const middle = await drawnHalfway(
    make,
    (thing) => thing.body.reset(700, 0),
    (_, camera) => camera.midPoint.x,
  );
  expect(middle).toBe(700);
});

test('an exception in the draw still puts the exact poses back', async () => {
  const read = (thing) => {
    if (thing.x > 0) throw new Error('in the draw');
  };
  await expect(drawnHalfway(image, (thing) => thing.setX(10), read)).rejects.toThrow('in the draw');
  expect(scene.thing.x).toBe(10);
});

test('ticks keep the list that clicks are sorted by', async () => {
  ({ scene, display } = await stage({}));
  const { main } = scene.cameras;
  main.addToRenderList(image(scene));
  scene.loop.advance(1);
  expect(main.renderList).toHaveLength(1);
});

test("the pointer's world position follows the camera on every tick", async () => {
  ({ scene, display } = await stage({}));
  scene.cameras.main.scrollX = 250;
  scene.loop.advance(isPhaser3 ? 1 : 2); // Phaser 4 takes in a scroll only as it draws
  expect(scene.input.activePointer.worldX).toBe(250);
});
