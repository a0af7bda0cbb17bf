// The plugins that public games use most, from their own packages.
import { GridEngine } from 'grid-engine';
import Phaser from 'phaser';
import { afterEach, expect, test } from 'vitest';
import { Replayer } from '../../../src/systems/engine/replay';
import { stage } from './stage';

globalThis.Phaser = Phaser; // Rex's plugins look for it as they load
const { default: ContainerLite } = await import('phaser3-rex-plugins/plugins/containerlite.js');
const { Swipe } = await import('phaser3-rex-plugins/plugins/gestures.js');
const { default: Scroller } = await import('phaser3-rex-plugins/plugins/scroller.js');
const { Modal } = await import('phaser3-rex-plugins/plugins/modal.js');

let scene, display;
afterEach(() => display.close());

async function open(methods, stock = false) {
  if (display?.game.isRunning && !display.game.pendingDestroy) display.close();
  const plugins = [
    { key: 'Replayer', plugin: Replayer, mapping: 'replay' },
    { key: 'gridEngine', plugin: GridEngine, mapping: 'gridEngine' },
  ];
  for (const { key } of plugins) Phaser.Plugins.PluginCache.remove(key);
  ({ scene, display } = await stage(methods, { stock, game: { plugins: { scene: plugins } } }));
}

async function playBack(hertz) {
  await Promise.all([scene.replay.play(scene.replay.recording()), display.settle()]);
  while (scene.replay.playing) display.frame(1000 / hertz);
  return scene.replay.divergence;
}

/** Moves the mouse down the canvas at a speed in pixels a second, once a frame. */
function flick(speed, hertz, ms = 150) {
  let y = 50;
  display.mouse('move', 150, y);
  display.run(100, hertz);
  display.mouse('down', 150, y);
  for (let frame = 0; frame < (ms * hertz) / 1000; frame++) {
    display.mouse('move', 150, (y += speed / hertz));
    display.frame(1000 / hertz);
  }
  display.mouse('up', 150, y);
}

test.each([{ x: 700 }, { x: 300, angle: 170 }, { y: 400, scale: 2.3 }])(
  "a container's drawn pose stays out of play, under a tween of %j",
  async (tween) => {
    const drawn = new Set();
    await open({
      create() {
        const box = this.add.existing(new ContainerLite(this, 40, 100, 10, 10));
        this.child = this.add.rectangle(100, 100, 9, 9).setInteractive();
        box.add(this.child);
        this.tweens.add({ targets: box, ...tween });
      },
      onDraw() {
        drawn.add(`${this.child.x} ${this.child.y}`);
      },
    });
    display.run(1100, 144);
    expect(drawn.size).toBeGreaterThan(135);
    expect(await playBack(37)).toBe('');
  },
);

test.each([30, 60, 144, 240])('a swipe is judged by its speed at %i Hz', async (hertz) => {
  const swipes = [];
  for (const speed of [700, 1400]) {
    await open({
      create() {
        new Swipe(this, { velocityThreshold: 1000 }).on('swipe', () => swipes.push(speed));
      },
    });
    display.run(300, hertz);
    flick(speed, hertz);
  }
  expect([...new Set(swipes)]).toEqual([1400]);
});

test('a flick scrolls a list as far as on stock, at any frame rate', async () => {
  const far = [];
  for (const [hertz, stock] of [[60, true], [60], [144], [240]]) {
    await open(
      {
        create() {
          this.list = new Scroller(this.add.zone(150, 300, 200, 600), { bounds: [-1e5, 1e5] });
        },
      },
      stock,
    );
    display.run(2500, hertz);
    flick(2000, hertz, 200);
    display.run(1500, hertz);
    far.push(scene.list.value);
  }
  expect(far[0]).toBeGreaterThan(600);
  for (const value of far) expect(Math.abs(value / far[0] - 1)).toBeLessThan(0.12);
});

test("a modal closes at the same tick in its replay, though it waits for the game's step", async () => {
  const closed = [];
  await open({
    create() {
      const dialog = this.add.rectangle(100, 100, 50, 50);
      Modal(dialog, { anyTouchClose: true, duration: { in: 100, out: 100 } });
      dialog.once('destroy', () => closed.push(this.loop.tick));
    },
  });
  display.run(400, 20);
  for (const type of ['move', 'down', 'up']) display.mouse(type, 400, 400);
  display.run(600, 20);
  const live = closed.splice(0);
  expect([live.length, await playBack(144), closed]).toEqual([1, '', live]);
});

test('grid-engine walks smoothly, and replays', async () => {
  const drawn = new Set();
  await open({
    create() {
      const map = this.make.tilemap({ data: [Array(12).fill(0)], tileWidth: 32, tileHeight: 32 });
      map.createLayer(0, map.addTilesetImage('__WHITE', '__WHITE', 4, 4));
      this.hero = this.add.sprite(0, 0, '__WHITE').setInteractive();
      this.gridEngine.create(map, { characters: [{ id: 'hero', sprite: this.hero }] });
      this.right = this.input.keyboard.addKey('RIGHT');
    },
    update() {
      if (this.right.isDown) this.gridEngine.move('hero', 'right');
    },
    onDraw() {
      drawn.add(this.hero.x);
    },
  });
  display.key('ArrowRight', true);
  display.run(1100, 144);
  expect([scene.gridEngine.getPosition('hero').x, drawn.size > 135]).toEqual([4, true]);
  expect(await playBack(30)).toBe('');
});

test('what follows pointermove is drawn evenly at 144 Hz', async () => {
  const drawn = [];
  await open({
    create() {
      this.paddle = this.add.rectangle(0, 200, 40, 8);
      this.input.on('pointermove', (pointer) => (this.paddle.x = pointer.x));
    },
    onDraw() {
      drawn.push(this.paddle.x);
    },
  });
  for (let frame = 0; frame < 180; frame++) {
    display.mouse('move', 4 * frame, 100);
    display.frame(1000 / 144);
  }
  const steps = drawn.slice(60).map((x, i) => x - drawn[i + 59]);
  expect([Math.min(...steps) > 3.4, Math.max(...steps) < 4.6]).toEqual([true, true]);
});

test('a fade of alpha or tint is even in slomo, a blink is not blended, and play sees neither', async () => {
  const [drawn, seen] = [[], new Set()];
  await open({
    create() {
      this.loop.slomo = 8;
      [this.fading, this.blinking] = [0, 1].map(() => this.add.image(0, 0, '__WHITE'));
      this.cameras.main.fadeOut(1000);
    },
    update() {
      seen.add(this.fading.alpha * 16);
      this.fading.setAlpha(1 - this.loop.tick / 16).setTint(0x10 * this.loop.tick);
      this.blinking.setAlpha(this.loop.tick % 2 ? 0.2 : 1);
    },
    onDraw({ fadeEffect }) {
      const { alpha, alphaBottomRight, tintBottomRight } = this.fading;
      drawn.push([alpha, alphaBottomRight, tintBottomRight, fadeEffect.alpha, this.blinking.alpha]);
    },
  });
  display.run(1500);
  const kinds = drawn[0].map((_, i) => new Set(drawn.slice(-60).map((it) => it[i])).size);
  expect([kinds, [...seen].every(Number.isInteger)]).toEqual([[60, 60, 60, 60, 2], true]);
});
