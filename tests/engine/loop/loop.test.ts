import Phaser from 'phaser';
import { afterEach, expect, test } from 'vitest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { VirtualDisplay } from '../../../tools/headless/display';
import { files } from '../../../tools/headless/files';
import { stage } from './stage';

let scene, display;
const open = async (...args) => ({ scene, display } = await stage(...args));
afterEach(() => display.close());

const mover = {
  create() {
    this.box = this.physics.add.image(0, 0, '__WHITE').setVelocityX(60);
    this.drawn = [];
  },
  onDraw() {
    this.drawn.push(this.box.x);
  },
};
const moves = () => scene.drawn.slice(1).map((x, i) => x - scene.drawn[i]);

test.each([60, 10, 144])('update gets simulation time at %i ticks a second', async (rate) => {
  const calls = [];
  await open({ update: (...args) => calls.push(args) }, { settings: { fixedStep: { rate } } });
  display.run(2020, 50);
  expect(calls).toEqual(
    Array.from({ length: 2 * rate }, (_, i) => [((i + 1) * 1000) / rate, 1000 / rate]),
  );
  expect([scene.loop.tick, scene.loop.rate, scene.time.now]).toEqual([2 * rate, rate, 2000]);
});

test('a scene with no config works in a bare headless game, and renders once a frame', async () => {
  const alphas = [];
  class Bare extends FixedStepScene {
    render(alpha) {
      alphas.push(alpha);
    }
  }
  display = await VirtualDisplay.open({ scene: Bare });
  display.run(1000, 144);
  expect(alphas).toHaveLength(144);
  expect(alphas.every((alpha) => alpha >= 0 && alpha < 1)).toBe(true);
  expect(display.game.scene.scenes[0].loop.tick).toBe(59);
});

test.each([0, -1, NaN, Infinity, '2'])('slomo and rate refuse %s', async (value) => {
  await open({});
  expect(() => (scene.loop.slomo = value)).toThrow(/loop.slomo/);
  expect(() => new FixedStepScene({ fixedStep: { rate: value } })).toThrow(/rate/);
});

test('slomo can change on every frame with no jump', async () => {
  await open(mover);
  display.run(500, 100);
  scene.drawn = scene.drawn.slice(-1);
  const slomos = Array.from({ length: 200 }, (_, i) => [10, 1, 0.5, 3.7][((i * i) % 7) % 4]);
  for (const slomo of slomos) {
    scene.loop.slomo = slomo;
    display.frame(10);
  }
  moves().forEach((move, i) => expect(move).toBeCloseTo(0.6 / slomos[i], 6));
});

test('slomo slows timers, tweens, animations and camera effects together', async () => {
  const done = {};
  await open({
    create() {
      const note = (name) => () => (done[name] = display.now);
      const frames = [{ key: '__WHITE' }, { key: '__DEFAULT' }];
      this.anims.create({ key: 'blink', frames, duration: 500 });
      this.add.sprite(0, 0, '__WHITE').play('blink').on('animationcomplete', note('animation'));
      this.time.delayedCall(500, note('timer'));
      this.tweens.addCounter({ duration: 500, onComplete: note('tween') });
      this.cameras.main.fadeOut(500).on('camerafadeoutcomplete', note('fade'));
      this.loop.slomo = 4;
    },
  });
  display.run(3000);
  expect(Object.keys(done)).toHaveLength(4);
  for (const ms of Object.values(done)) expect(Math.abs(ms - 2050)).toBeLessThan(120);
});

test("Arcade's own timeScale still works", async () => {
  await open(mover);
  scene.physics.world.timeScale = 2;
  scene.loop.advance(60);
  expect(scene.box.x).toBeCloseTo(30);
});

test('freeze withholds real time, whatever the slomo', async () => {
  await open(mover);
  scene.loop.slomo = 2;
  display.run(1010, 100);
  scene.loop.freeze(300);
  scene.drawn = scene.drawn.slice(-1);
  display.run(1000, 100);
  expect(moves().filter((move) => move === 0)).toHaveLength(30);
  expect(scene.loop.tick).toBe(51);
});

test('paused runs no ticks and keeps drawing; advance runs them anyway', async () => {
  await open(mover);
  scene.loop.paused = true;
  display.run(1000);
  expect([scene.loop.tick, scene.drawn.length]).toEqual([0, 60]);
  scene.loop.advance(7);
  scene.loop.paused = false;
  display.run(110, 100);
  expect(scene.loop.tick).toBe(13);
});

test('a gap counts for one second', async () => {
  await open({});
  display.frame();
  display.frame(60_000);
  expect(scene.loop.tick).toBe(60);
});

test('ticks too slow for the machine slow the game, and frames stay short', async () => {
  await open({ update: () => (display.now += 30) });
  let longest = 0;
  for (let i = 0; i < 50; i++) {
    const before = display.now;
    display.frame();
    longest = Math.max(longest, display.now - before);
  }
  expect(longest).toBeLessThan(100);
  expect(scene.loop.tick).toBeGreaterThan(50);
  expect(scene.loop.droppedMs).toBeGreaterThan(1000);
});

test.each([
  ['pause', (game) => game.scene.pause('Test'), (game) => game.scene.resume('Test')],
  ['sleep', (game) => game.scene.sleep('Test'), (game) => game.scene.wake('Test')],
  ["the game's pause", (game) => game.pause(), (game) => game.resume()],
])('time under %s never counts', async (_name, stop, go) => {
  await open({});
  display.run(1010, 100);
  stop(display.game);
  display.run(5000, 100);
  go(display.game);
  display.run(1010, 100);
  expect([scene.loop.tick, scene.time.now]).toEqual([120, 2000]);
});

test('a restart runs create once, with a fresh clock, and leaves no listener behind', async () => {
  const starts = [];
  await open({
    create() {
      starts.push([this.loop.ms, this.loop.tick, this.time.timeScale, this.loop.slomo]);
      this.time.timeScale = 3;
      this.loop.slomo = 0.5;
    },
    update() {
      if (this.loop.tick >= 5) this.scene.restart();
    },
  });
  const listeners = () =>
    [scene.events, display.game.events].map((emitter) =>
      emitter
        .eventNames()
        .map((name) => emitter.listenerCount(name))
        .reduce((a, b) => a + b),
    );
  display.run(400, 5);
  const before = listeners();
  display.run(4000, 5);
  expect(starts).toEqual(Array(11).fill([0, 0, 1, 1]));
  expect(listeners()).toEqual(before);
});

test('no tick runs, and the clock stands, while a scene preloads', async () => {
  files.set('slow.txt', new TextEncoder().encode('here'));
  const seen = [];
  await open({
    preload() {
      if (seen.length > 0) this.load.text('slow', 'slow.txt');
    },
    create() {
      seen.push([this.time.now, this.loop.tick, this.cache.text.get('slow')]);
    },
  });
  scene.scene.restart();
  display.run(500);
  await display.settle();
  expect(seen[1]).toEqual([16, 0, 'here']);
});

test('scenes side by side keep their own rate and slomo, and a plain scene is not slowed', async () => {
  const other = new FixedStepScene({ key: 'Other', active: true, fixedStep: { rate: 10 } });
  const plain = new Phaser.Scene({ key: 'Plain', active: true });
  await open({}, { others: [other, plain] });
  scene.loop.slomo = 2;
  display.run(2010, 100);
  expect([scene.loop.tick, other.loop.tick, plain.time.now]).toEqual([60, 20, 2010]);
});

test('rng repeats for a seed, and has a new seed for each run otherwise', async () => {
  await open({});
  const draw = (seed) => {
    scene.loop.nextRun = seed ? { seed } : {};
    scene.scene.restart();
    display.frame();
    return scene.loop.rng.frac();
  };
  expect(draw('a')).toBe(draw('a'));
  expect(new Set([draw('a'), draw('b'), draw(), draw()]).size).toBe(4);
});

test.each([1, 10])('JustDown and JustUp see each short tap once, in slomo %i', async (slomo) => {
  const seen = { down: 0, up: 0 };
  await open({
    create() {
      this.key = this.input.keyboard.addKey('R');
      this.loop.slomo = slomo;
    },
    update() {
      seen.down += Phaser.Input.Keyboard.JustDown(this.key);
      seen.up += Phaser.Input.Keyboard.JustUp(this.key);
    },
  });
  for (let i = 0; i < 20; i++) {
    display.key('KeyR', true, { keyCode: 82 });
    display.key('KeyR', false, { keyCode: 82 });
    display.run(200, 144);
  }
  expect(seen).toEqual({ down: 20, up: 20 });
});

test('Arcade can still be stepped by hand', async () => {
  await open(mover);
  scene.physics.disableUpdate();
  scene.loop.advance(60);
  expect(scene.box.x).toBe(0);
  scene.physics.enableUpdate();
  scene.loop.advance(60);
  expect(scene.box.x).toBeCloseTo(60);
});

test.each([
  [30, 1],
  [144, 4],
])('a transition lasts the same ticks at %i Hz in slomo %i', async (hertz, slomo) => {
  await open({}, { others: [new Phaser.Scene('Next')] });
  scene.loop.slomo = slomo;
  scene.scene.transition({ target: 'Next', duration: 990 });
  display.run(6000, hertz);
  expect([scene.loop.tick, scene.sys.isActive()]).toEqual([60, false]);
});

test('ticks that were waiting when a scene paused do not burst out when it resumes', async () => {
  await open({
    update() {
      if (this.loop.tick === 1) this.scene.pause();
    },
  });
  display.frame();
  display.frame(800);
  display.frame();
  scene.scene.resume();
  display.frame();
  expect(scene.loop.tick).toBe(1);
});

test('a drag between ticks is drawn where it is', async () => {
  await open(mover);
  scene.box.setVelocityX(0);
  display.frame();
  for (let i = 0; i < 20; i++) {
    scene.box.x += 10;
    display.frame(1000 / 144);
  }
  expect(moves()).toEqual(Array(20).fill(expect.closeTo(10)));
});

test('a static platform that is moved and refreshed on each tick is smooth', async () => {
  await open({
    ...mover,
    create() {
      this.platforms = this.physics.add.staticGroup();
      this.box = this.platforms.create(0, 0, '__WHITE');
      this.drawn = [];
    },
    update() {
      this.box.x += 5;
      this.platforms.refresh();
    },
  });
  display.run(500, 200);
  expect(moves().slice(-20)).toEqual(Array(20).fill(expect.closeTo(1.5)));
});
