import Phaser from 'phaser';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  burst,
  fadeIn,
  fadeOut,
  fadeTo,
  flash,
  floatText,
  gameOptions,
  FixedStepScene,
  Replayer,
  save,
  shake,
  squash,
} from 'tickstart';
import { VirtualDisplay } from '../../../tools/headless/display';

let display;
beforeEach(() => (gameOptions.GAME_ID = 'effects'));
afterEach(() => {
  save.update((data) => (data.reducedMotion = null));
  display.close();
});

/** A game that Phaser's Canvas renderer really paints: a red box with a body, on a blue ground. */
async function open(methods = {}, Base = FixedStepScene) {
  class Stage extends Base {
    create() {
      if (!this.textures.exists('box'))
        this.make
          .graphics({})
          .fillStyle(0xff0000)
          .fillRect(0, 0, 20, 20)
          .generateTexture('box', 20, 20);
      this.box = this.physics.add.image(100, 100, 'box');
      this.begin?.();
    }
  }
  const scene = Object.assign(new Stage({ key: 'Stage', physics: { arcade: {} } }), methods);
  const next = Object.assign(new Phaser.Scene('Next'), {
    create() {
      this.add.rectangle(100, 100, 200, 200, 0x00ff00);
    },
  });
  display = await VirtualDisplay.open({
    type: Phaser.CANVAS,
    width: 200,
    height: 200,
    backgroundColor: 0x0000ff,
    scene: [scene, next],
    plugins: { scene: [{ key: 'Replayer', plugin: Replayer, mapping: 'replay' }] },
  });
  display.run(50);
  return scene;
}

const picture = () => display.game.context.getImageData(0, 0, 200, 200).data;
const pixel = (x, y) => [...picture().slice(4 * (200 * y + x), 4 * (200 * y + x) + 3)];

/** The box round the pixels that pass a test of their red, green and blue. */
function boxOf(isWanted) {
  const data = picture();
  const [xs, ys] = [[], []];
  for (let i = 0; i < data.length; i += 4) {
    if (!isWanted(data[i], data[i + 1], data[i + 2])) continue;
    xs.push((i / 4) % 200);
    ys.push(Math.floor(i / 4 / 200));
  }
  const [left, right, top, bottom] = [xs, ys].flatMap((it) => [
    Math.min(...it),
    Math.max(...it) + 1,
  ]);
  return { left, right, top, bottom, count: xs.length };
}
const red = () => boxOf((r, g, b) => r > 200 && g < 60 && b < 60);
const green = () => boxOf((r, g) => g > 100 && r < 60);
const AT_REST = { left: 90, right: 110, top: 90, bottom: 110, count: 400 };

describe.each([
  ['a fixed-step scene', FixedStepScene],
  ['a plain scene', Phaser.Scene],
])('in %s', (_, Base) => {
  test('a shake moves the picture, even at the bounds, and leaves the camera as it was', async () => {
    const scene = await open({}, Base);
    const camera = scene.cameras.main.setBounds(0, 0, 200, 200).startFollow(scene.box);
    scene.add.rectangle(100, 100, 200, 200, 0x00ff00).setScrollFactor(0).setDepth(-1);
    shake(scene, { pixels: 10 });
    display.frame();
    expect(red()).not.toEqual(AT_REST);
    expect(boxOf((r, g, b) => b > 0).count).toBe(0); // a sky that is pinned still fills the view
    expect([camera.useBounds, camera.scrollX, camera.scrollY]).toEqual([true, 0, 0]);
    display.run(250);
    expect(red()).toEqual(AT_REST);
  });

  test('a squash keeps the feet on the ground, and changes neither scale nor body', async () => {
    const { box } = await open({}, Base);
    squash(box, { x: 2, y: 0.5, from: 'feet', ms: 2000 });
    display.frame();
    const { left, right, top, bottom } = red();
    expect([right - left > 35, bottom - top < 13, bottom]).toEqual([true, true, 110]);
    expect([box.scaleX, box.scaleY, box.body.width, box.body.y]).toEqual([1, 1, 20, 90]);
    display.run(2050);
    expect(red()).toEqual(AT_REST);
  });

  test('a flash fills the shape of an object, also when it is squashed or in a container', async () => {
    const scene = await open({}, Base);
    const card = scene.add.container(30, 30, [
      scene.add.image(0, 0, 'box'),
      scene.add.rectangle(30, 0, 10, 10, 0xff0000),
    ]);
    for (const object of [scene.box, card]) flash(object, { color: 0x00ff00, ms: 1000 });
    squash(scene.box, { x: 2, y: 1, ms: 5000 });
    display.frame();
    expect([pixel(84, 100), pixel(30, 30), pixel(60, 30)].map(([, g]) => g > 250)).toEqual([
      true,
      true,
      true,
    ]);
    expect(pixel(45, 30)).toEqual([0, 0, 255]);
    display.run(1050);
    expect(green().count).toBe(0);
    expect(card.list).toHaveLength(2);
  });

  test('a burst flies out from its point, and is then gone', async () => {
    const scene = await open({}, Base);
    burst(scene, { x: 50, y: 150 }, { color: 0x00ff00, size: 6, speed: 200, angle: 0, spread: 20 });
    display.run(150);
    expect(green().left).toBeGreaterThan(50);
    expect(green().top).toBeGreaterThan(140);
    expect(scene.children.list).toEqual([scene.box]);
    display.run(400);
    expect(green().count).toBe(0);
  });

  test('floating text rises, and leaves no object or texture behind', async () => {
    const scene = await open({}, Base);
    const textures = scene.textures.getTextureKeys();
    floatText(scene, { x: 100, y: 170 }, '+10', { color: 0x00ff00, size: 24 });
    display.frame();
    const { top } = green();
    display.run(300);
    expect(green().top).toBeLessThan(top - 15);
    expect(scene.children.list).toEqual([scene.box]);
    display.run(600);
    expect([green().count, scene.textures.getTextureKeys()]).toEqual([0, textures]);
  });

  test('a fade out stays dark until the fade in', async () => {
    const scene = await open({}, Base);
    void fadeOut(scene, { ms: 200 });
    display.run(100);
    expect(pixel(100, 100)[0]).toBeGreaterThan(100);
    expect(pixel(100, 100)[0]).toBeLessThan(160);
    display.run(1000);
    expect([pixel(100, 100), pixel(0, 0)]).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
    void fadeIn(scene);
    display.run(300);
    expect(red()).toEqual(AT_REST);
  });

  test('fadeTo darkens the old scene, and then brings in the new one with its data', async () => {
    const scene = await open({}, Base);
    fadeTo(scene, 'Next', { gold: 3 }, { ms: 200 });
    fadeTo(scene, 'Stage');
    const seen = [];
    for (let n = 0; n < 30; n++) {
      display.frame();
      seen.push(pixel(100, 100));
    }
    const reds = seen.map(([r]) => r).filter(Boolean);
    const greens = seen.map(([, g]) => g).filter(Boolean);
    expect(reds.length).toBeGreaterThan(8);
    expect(reds).toEqual(reds.toSorted((a, b) => b - a));
    expect(greens[0]).toBeLessThan(40);
    expect(seen.at(-1)).toEqual([0, 255, 0]);
    expect(display.game.scene.getScenes().map(({ sys }) => sys.settings.data)).toEqual([
      { gold: 3 },
    ]);
  });

  test('with Reduced motion, nothing shakes, squashes or lights up the view', async () => {
    const scene = await open({}, Base);
    save.update((data) => (data.reducedMotion = true));
    shake(scene, { pixels: 10 });
    squash(scene.box);
    flash(scene);
    display.frame();
    expect([red(), pixel(0, 0)]).toEqual([AT_REST, [0, 0, 255]]);
    save.update((data) => (data.reducedMotion = false));
    display.frame();
    expect(pixel(20, 20)[0]).toBeGreaterThan(50);
  });

  test('effects end with their scene, and one for a destroyed object does nothing', async () => {
    const scene = await open({}, Base);
    const listeners = () =>
      scene.events.eventNames().map((name) => scene.events.listenerCount(name));
    const sum = () => listeners().reduce((a, b) => a + b);
    scene.scene.restart();
    display.run(50);
    const before = sum();
    const other = scene.add.image(0, 0, 'box');
    flash(other);
    squash(other);
    other.destroy();
    flash(other);
    squash(other);
    void fadeOut(scene, { ms: 0 });
    display.frame();
    scene.scene.restart();
    display.run(50);
    expect([red(), sum()]).toEqual([AT_REST, before]);
  });
});

test('an effect follows slomo, and moves at every frame between two ticks', async () => {
  const scene = await open();
  scene.loop.slomo = 10;
  display.run(400);
  void fadeOut(scene, { ms: 100 });
  display.run(300);
  const reds = Array.from({ length: 20 }, () => (display.frame(), pixel(100, 100)[0]));
  expect(new Set(reds).size).toBe(20);
  expect(reds.at(-1)).toBeGreaterThan(80);
});

test('an effect plays out under a pop-up, and stands still while the whole run is paused', async () => {
  const scene = await open();
  display.game.scene.add('PopUp', FixedStepScene);
  for (const hasPopUp of [true, false]) {
    scene.time.delayedCall(0, () => {
      flash(scene.box, { color: 0x00ff00 });
      scene.scene.pause();
      if (hasPopUp) scene.scene.launch('PopUp');
    });
    display.run(500);
    expect(green().count).toBe(hasPopUp ? 0 : 400);
    scene.scene.stop('PopUp').resume();
  }
});

test('effects work in a game that is not made by createGame', async () => {
  const scene = await open();
  gameOptions.GAME_ID = '';
  shake(scene, { pixels: 10 });
  display.frame();
  gameOptions.GAME_ID = 'effects';
  expect(red()).not.toEqual(AT_REST);
});

test('a length that is no length is refused', async () => {
  const scene = await open();
  expect(() => shake(scene, { ms: NaN })).toThrow('An effect cannot last NaN ms.');
  expect(() => fadeTo(scene, 'Nxet')).toThrow('There is no scene "Nxet"');
});

test('a replay that was recorded with no effects holds with all of them', async () => {
  let hasEffects = false;
  const scene = await open({
    begin() {
      this.box.setInteractive().setBounce(1).setCollideWorldBounds(true);
      this.cameras.main.startFollow(this.box);
      this.sparks = this.add.particles(0, 0, 'box', { speed: { min: 1, max: 90 }, frequency: 100 });
    },
    update() {
      if (this.loop.tick % 7 === 0) {
        if (hasEffects) {
          shake(this, { pixels: 9 });
          flash(this);
          flash(this.box);
          squash(this.box, { from: 'feet' });
          burst(this, this.box, { texture: 'box' });
          burst(this, { x: 1, y: 2 });
          floatText(this, this.box, 'Ow');
          void fadeIn(this);
        }
        const chance = Math.random() + Phaser.Math.RND.frac() + this.loop.rng.frac();
        this.box.setVelocity(200 * chance - 300, this.input.activePointer.worldX);
      }
      if (this.loop.tick < 130) return;
      this.ended = { divergence: this.replay.divergence, state: this.replayState() };
      if (hasEffects) fadeTo(this, 'Next');
      else this.scene.start('Next');
    },
    replayState() {
      const sparks = [];
      this.sparks.forEachAlive(({ x }) => sparks.push(x));
      return [
        this.children.length,
        this.box.displayWidth,
        this.box.x,
        this.loop.tick,
        ...sparks.sort(),
      ];
    },
  });
  display.mouse('move', 120, 40);
  display.run(3000);
  const [recording, { ended }] = [scene.replay.recording(), scene];

  hasEffects = true;
  display.game.scene.stop('Next');
  void scene.replay.play(recording);
  display.run(4000, 144);
  expect(scene.ended).not.toBe(ended);
  expect(scene.ended).toEqual(ended);
  const { ticks, last, observed } = scene.replay.recording();
  expect({ ticks, last }).toEqual({ ticks: 130, last: recording.last });
  expect(observed).toEqual(recording.observed);
});
