import { afterEach, expect, test } from 'vitest';
import { stage } from './stage';
import { driverOf } from '../../../src/systems/engine/loop/driverOf';

let scene, display;
afterEach(() => display.close());

/** Where something was drawn in each frame of a second at 200 Hz, and where each tick left it. */
async function watch({ create, update, read = (s) => s.thing.x }, settings = {}) {
  const [drawn, ticked] = [[], []];
  ({ scene, display } = await stage(
    {
      create() {
        this.thing = this.physics.add.image(0, 0, '__WHITE');
        create?.(this, this.thing);
        ticked.push(read(this));
      },
      update() {
        update?.(this, this.thing, this.loop.tick);
      },
      onDraw() {
        drawn.push(read(this));
      },
    },
    { settings },
  ));
  const note = driverOf(scene).settle.bind(driverOf(scene));
  driverOf(scene).settle = () => (note(), ticked.push(read(scene)));
  display.run(1000, 200);
  return { drawn, ticked, moves: drawn.slice(1).map((x, i) => x - drawn[i]) };
}

const wrap = (s, thing) => thing.x > 800 && (thing.x -= 800);
const scroll = (s) => s.cameras.main.scrollX;

test.each([
  [
    'wrapping round the screen',
    { create: (s, it) => it.setX(700).setVelocityX(300), update: wrap },
  ],
  ['a fast bullet that wraps', { create: (s, it) => it.setVelocityX(3000), update: wrap }],
  ['a bullet moved by hand that wraps', { update: (s, it) => (it.x = (it.x + 50) % 800) }],
  [
    'a coin moved to a new place',
    { update: (s, it, tick) => tick % 9 || it.setX(tick % 2 ? 600 : 0) },
  ],
  [
    'a thing put somewhere new on each tick',
    { update: (s, it, tick) => it.setX((tick % 2) * 500) },
  ],
  [
    'a coin that bobs on a tween and is moved',
    {
      create: (s, it) => s.tweens.add({ targets: it, y: 9, duration: 200, yoyo: true, repeat: -1 }),
      update: (s, it, tick) => tick % 9 || it.setX(tick % 2 ? 600 : 0),
    },
  ],
  [
    'a tween that repeats',
    { create: (s, it) => s.tweens.add({ targets: it, x: 700, duration: 300, repeat: -1 }) },
  ],
  [
    'a camera that follows a jump',
    {
      create: (s, it) => s.cameras.main.startFollow(it.setVelocityX(1200)),
      update: wrap,
      read: scroll,
    },
  ],
  [
    'a camera that is set',
    { update: (s, it, tick) => s.cameras.main.setScroll((tick >> 4) * 800, 0), read: scroll },
  ],
])('%s is never drawn far from where a tick left it', async (_name, how) => {
  const { drawn, ticked, moves } = await watch(how);
  expect(Math.max(...moves.map(Math.abs))).toBeGreaterThan(400);
  const far = drawn.filter((x) => ticked.every((place) => Math.abs(place - x) > 30));
  expect(far).toEqual([]);
  expect(moves.filter((move) => Math.abs(move) > 60 && Math.abs(move) < 400)).toEqual([]);
});

test('a Matter body that is set elsewhere jumps, and a fast one does not', async () => {
  const { moves } = await watch(
    {
      create: (s) =>
        (s.thing = s.matter.add.image(0, 0, '__WHITE').setFrictionAir(0).setVelocityX(80)),
      update: (s, it, tick) => tick === 30 && it.setX(0),
    },
    { physics: { arcade: {}, matter: { gravity: { y: 0 } } } },
  );
  expect(moves.filter((move) => move < 0)).toHaveLength(1);
  expect(Math.max(...moves)).toBeLessThan(30);
});

test.each([
  ['a fast bullet, from its first tick', { create: (s, it) => it.setVelocityX(9000) }, 60],
  ['a fall that gathers speed by hand', { update: (s, it, tick) => (it.x += tick * 3) }, 60],
  [
    'a sudden tween',
    { create: (s, it) => s.tweens.add({ targets: it, x: 5000, ease: 'Expo.Out', duration: 999 }) },
    60,
  ],
  [
    'a camera pan',
    { create: (s) => s.cameras.main.pan(9000, 300, 999, 'Quad.easeOut'), read: scroll },
    60,
  ],
  [
    'a camera after a fast bullet',
    { create: (s, it) => s.cameras.main.startFollow(it.setVelocityX(9000)), read: scroll },
    60,
  ],
  ['walking by hand at 10 ticks', { update: (s, it) => (it.x += 60) }, 10],
  ['a fast body at 10 ticks', { create: (s, it) => it.setVelocityX(5000) }, 10],
])('%s stays smooth', async (_name, how, rate) => {
  const { moves, ticked } = await watch(how, { fixedStep: { rate } });
  const longestTick = Math.max(...ticked.slice(1).map((x, i) => x - ticked[i]));
  expect(Math.max(...moves)).toBeLessThan(1.05 * longestTick * (rate / 200));
  expect(moves.slice(moves.findIndex(Boolean), 150)).not.toContain(0);
});

test("a game's own 'teleport' event is its own", async () => {
  const heard = [];
  await watch({
    create: (s, it) => s.events.on('teleport', (x) => heard.push(x) && it.body.reset(x, 0)),
    update: (s, it, tick) => tick === 5 && s.events.emit('teleport', 300),
  });
  expect([heard, scene.thing.x]).toEqual([[300], 300]);
});
