import './twoPlayers';
import { expect, test, vi } from 'vitest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { bootGame } from '../../../tools/headless/playtest';
import { probe, tap } from '../../probe';

const display = await bootGame();
const { touch, controls } = display.game.scene.keys.Overlay;
const [LEFT, RIGHT] = [
  [400, 500],
  [1100, 300],
];

/** A scene that reads these actions, and notes each pointer that goes down. */
async function play(reads, create) {
  const { scene } = await probe({
    create() {
      this.seen = { downs: [], buttons: 0, strengths: reads.map(() => 0) };
      this.input.on('pointerdown', ({ x }) => this.seen.downs.push(x));
      create?.(this);
    },
    update() {
      this.seen.buttons |= this.actions.pointer.buttons;
      reads.forEach((action, i) => (this.seen.strengths[i] ||= this.actions.strength(action)));
    },
  });
  controls.device = 'touch';
  display.run(100);
  return scene;
}

/** Puts the fingers down in turn, slides them right, and lifts them. */
function swipe(...places) {
  for (const [type, far] of Object.entries({ start: 0, move: 300, end: 300 })) {
    places.forEach(([x, y], id) => display.touch(type, x + far, y, id));
    display.run(50);
  }
}
const placeOf = ({ x, y }) => [x + 960, y + 540];

test('thumbs on both sticks and a button are no pointers, and they replay with the controls hidden', async () => {
  const scene = await play(['right', 'aimRight', 'rotate']);
  swipe(LEFT, RIGHT, placeOf(touch.buttons.get('rotate')));
  const expected = { downs: [], buttons: 0, strengths: [1, 1, 1] };
  expect(scene.seen).toEqual(expected);

  const shown = () => touch.list.filter(({ visible }) => visible).length;
  expect(shown()).toBe(7);
  void scene.replay.play(scene.replay.recording());
  display.run(100);
  expect([scene.replay.playing, shown()]).toEqual([true, 1]); // the pause button
  display.run(500);
  expect(scene.seen).toEqual(expected);
});

test('any other finger is a pointer, on either half', async () => {
  const scene = await play(['right']);
  swipe(LEFT, [200, 200], RIGHT);
  expect(scene.seen).toEqual({ downs: [200, 1100], buttons: 1, strengths: [1] });
});

test('the very first touch is no pointer either', async () => {
  const scene = await play(['right']);
  controls.device = 'keyboard';
  display.run(50);
  controls.device = 'touch';
  swipe(LEFT);
  expect(scene.seen).toEqual({ downs: [], buttons: 0, strengths: [1] });
});

test('a game that reads no stick keeps the whole screen', async () => {
  const scene = await play([]);
  swipe(LEFT, RIGHT);
  expect(scene.seen.downs).toEqual([400, 1100]);
});

test.each([200, 1920])(
  "a finger on an object %i wide is that object's, and no stick's",
  async (width) => {
    const scene = await play(['right'], ({ add }) =>
      add.zone(...LEFT, width, 200).setInteractive(),
    );
    swipe(LEFT);
    expect(scene.seen).toMatchObject({ downs: [400], strengths: [0] });
  },
);

test('so is one on an object that only a second camera shows', async () => {
  const scene = await play(['right'], ({ add, cameras }) => {
    cameras.add().setScroll(5000, 0);
    add.zone(5400, 500, 200, 200).setInteractive();
  });
  swipe(LEFT);
  expect(scene.seen).toMatchObject({ downs: [400], strengths: [0] });
});

test('a button that is drawn over an object takes the fingers on it, and none beside it', async () => {
  const scene = await play(['rotate'], ({ add }) =>
    add.zone(960, 540, 1920, 1080).setInteractive(),
  );
  const [x, y] = placeOf(touch.buttons.get('rotate'));
  display.touch('start', x, y - 130);
  display.touch('end', x, y - 130);
  display.run(50);
  expect(scene.seen).toMatchObject({ downs: [x], strengths: [0] });
  swipe([x, y]);
  expect(scene.seen).toMatchObject({ downs: [x], strengths: [1] });
});

test('a stick at rest keeps off the player and off what can be tapped, and works unseen', async () => {
  const [{ base }] = touch.sticks;
  const scene = await play(['right']);
  expect(placeOf(base)).toEqual([260, 830]);
  scene.player = scene.add.rectangle(260, 830, 50, 50);
  display.run(50);
  expect([base.visible, placeOf(base)]).toEqual([true, [260, 480]]);
  scene.add.zone(260, 480, 100, 100).setInteractive();
  display.run(50);
  expect(base.visible).toBe(false);
  swipe([100, 100]);
  expect(scene.seen).toMatchObject({ downs: [], strengths: [1] });
});

test('over a pop-up, a button stays only if it is read and covers nothing to tap', async () => {
  const scene = await play(['rotate', 'slomo']);
  const shown = () => ['rotate', 'slomo'].filter((action) => touch.buttons.get(action).visible);
  const bag = Object.assign(new FixedStepScene('Bag'), {
    update: () => bag.actions.held('rotate'),
  });
  display.game.scene.add('Bag', bag);
  scene.time.delayedCall(0, () => scene.scene.pause().launch('Bag'));
  display.run(100);
  expect(shown()).toEqual(['rotate']);

  const place = placeOf(touch.buttons.get('rotate'));
  const choose = vi.fn();
  bag.add
    .zone(...place, 1000, 90)
    .setInteractive()
    .on('pointerdown', choose);
  display.run(100);
  swipe(place);
  expect([shown(), choose.mock.calls.length]).toEqual([[], 1]);
  bag.time.delayedCall(0, () => bag.scene.stop().resume(scene));
  display.run(100);
  expect(shown()).toEqual(['rotate', 'slomo']);
});

test.each([219, 390, 844])('on a canvas %i CSS px wide, buttons and text stay large', (width) => {
  const { scale } = display.game;
  scale.displayScale.set(scale.width / width);
  touch.preUpdate();
  const toCss = touch.scene.cameras.main.zoom / scale.displayScale.x;
  for (const { displayWidth, scale, list } of touch.buttons.values()) {
    expect(displayWidth * toCss).toBeGreaterThan(43.99);
    expect(parseFloat(list[1].style.fontSize) * scale * toCss).toBeGreaterThan(13.99);
  }
});

test('a thumb that came down under a menu is the stick alone once play goes on', async () => {
  display.game.scale.displayScale.set(1);
  const scene = await play(['right']);
  tap(display, 'Escape');
  display.touch('start', 200, 800);
  tap(display, 'Escape');
  controls.device = 'touch';
  display.run(50);
  scene.seen.buttons = 0;
  display.touch('move', 500, 800);
  display.run(100);
  expect(scene.seen).toEqual({ downs: [], buttons: 0, strengths: [1] });
  display.touch('end', 500, 800);
  display.run(50);
  expect(scene.actions.strength('right')).toBe(0);
});
