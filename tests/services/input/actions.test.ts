import { afterEach, expect, test } from 'vitest';
import { bootGame } from '../../../tools/headless/playtest';
import { plugIn, probe, tap, unplug } from '../../probe';

afterEach(async () => {
  unplug();
  (await bootGame()).frame();
});

const watcher = () => ({
  seen: { held: 0, pressed: 0, released: 0 },
  update() {
    for (const question in this.seen) this.seen[question] += this.actions[question]('rotate');
  },
});
const direction = ({ actions }) => actions.direction('left', 'right', 'up', 'down');

test.each([
  [240, 1],
  [30, 1],
  [144, 10],
])('a tap shorter than a tick is seen once, at %i Hz in slomo %i', async (hertz, slomo) => {
  const { scene, display } = await probe(watcher());
  scene.loop.slomo = slomo;
  for (let i = 0; i < 20; i++) {
    display.key('KeyR', true);
    display.key('KeyR', false);
    display.run(400, hertz);
  }
  expect(scene.seen).toEqual({ held: 20, pressed: 20, released: 20 });
});

test('key repeat is not a new press, and a quick second press is', async () => {
  const { scene, display } = await probe(watcher());
  for (const repeat of [false, true, true]) {
    display.key('KeyR', true, { repeat });
    scene.loop.advance(1);
  }
  expect(scene.seen).toEqual({ held: 3, pressed: 1, released: 0 });
  display.key('KeyR', false);
  display.key('KeyR', true);
  scene.loop.advance(1);
  expect(scene.seen).toEqual({ held: 4, pressed: 2, released: 1 });
});

test.each([
  ['AZERTY', { key: 'z', keyCode: 90 }],
  ['Russian', { key: 'ц', keyCode: 0 }],
  ['Caps Lock', { key: 'W', keyCode: 87 }],
  ['an input method', { key: 'Process', keyCode: 229 }],
])('the key where W sits moves up with %s', async (_layout, init) => {
  const { scene, display } = await probe({});
  display.key('KeyW', true, init);
  scene.loop.advance(1);
  expect(direction(scene)).toMatchObject({ x: 0, y: -1 });
});

test('diagonals are not faster, and opposites cancel', async () => {
  const { scene, display } = await probe({});
  for (const code of ['KeyD', 'ArrowRight', 'ArrowDown']) display.key(code, true);
  scene.loop.advance(1);
  expect(direction(scene)).toMatchObject({
    x: expect.closeTo(Math.SQRT1_2),
    y: expect.closeTo(Math.SQRT1_2),
  });
  display.key('KeyA', true);
  scene.loop.advance(1);
  expect(direction(scene)).toMatchObject({ x: 0, y: 1 });
});

test.each([
  ['a blur', () => ['blur', 'focus'].forEach((it) => window.dispatchEvent(new window.Event(it)))],
  ['Cmd', (display) => display.key('MetaLeft', false)],
])('nothing sticks after %s', async (_name, interrupt) => {
  const { scene, display } = await probe({});
  display.key('KeyD', true);
  scene.loop.advance(1);
  interrupt(display);
  scene.sys.resume(); // from the pause that a blur begins
  scene.loop.advance(1);
  expect(scene.actions.held('right')).toBe(false);
});

test("keys that scroll are stopped, but not the browser's shortcuts or typing", async () => {
  const { display } = await probe({});
  const stopped = (code, init) => display.key(code, true, init).defaultPrevented;
  expect(['ArrowDown', 'Space', 'PageDown', 'End'].map((code) => stopped(code))).not.toContain(
    false,
  );
  expect([
    stopped('KeyR', { ctrlKey: true }),
    stopped('ArrowLeft', { altKey: true }),
    stopped('F5'),
  ]).not.toContain(true);

  const field = document.body.appendChild(document.createElement('input'));
  const typed = new KeyboardEvent('keydown', { code: 'Space', bubbles: true, cancelable: true });
  expect(field.dispatchEvent(typed)).toBe(true);
});

test('a stick has a dead zone, is analogue, and lets go when unplugged', async () => {
  const { scene, display } = await probe({});
  const pad = plugIn();
  const tilt = (...axes) => {
    pad.axes = axes;
    display.run(50);
    return direction(scene);
  };
  expect(tilt(0.12, -0.12).length()).toBe(0);
  expect(tilt(0.6, 0)).toMatchObject({ x: 0.5, y: 0 });
  expect(tilt(1, 1).length()).toBeCloseTo(1);
  unplug();
  display.run(50);
  tap(display, 'Escape'); // it has paused
  expect(tilt(1, 1).length()).toBe(0);
});

test('a trembling trigger presses once', async () => {
  const { scene, display } = await probe(watcher());
  const pad = plugIn();
  for (const value of [0.55, 0.45, 0.55, 0.45, 0.55, 0]) {
    pad.buttons[2].value = value;
    display.run(50);
  }
  expect(scene.seen.pressed).toBe(1);
});

test('the pointer is sampled in the world, and a click shorter than a tick is seen once', async () => {
  const seen = [];
  const { scene, display } = await probe({
    update() {
      seen.push({ ...this.actions.pointer });
    },
  });
  scene.cameras.main.setScroll(1000, 2000);
  display.game.scale.displayScale.set(1, 1);
  for (const [type, buttons] of [
    ['mousedown', 1],
    ['mouseup', 0],
  ]) {
    const event = new MouseEvent(type, { buttons, bubbles: true });
    display.game.canvas.dispatchEvent(
      Object.defineProperties(event, { pageX: { value: 30 }, pageY: { value: 40 } }),
    );
  }
  scene.loop.advance(2);
  expect(seen.slice(-2)).toEqual([1, 0].map((buttons) => ({ x: 1030, y: 2040, buttons })));
});

test('hints name the binding of the device in use', async () => {
  const { scene, display } = await probe({});
  const hint = () => scene.controls.describe('{up left down right}, {slomo}, {other}');
  display.key('KeyW', true, { key: 'z' });
  expect(hint()).toBe('Z A S D, Space, {other}');
  plugIn(3);
  display.frame();
  expect(hint()).toBe('Stick, A, {other}');
  tap(display, 'KeyQ');
  expect(hint()).toMatch(/Space/);
});

test('the game goes on where gamepads are forbidden', async () => {
  const { scene, display } = await probe({});
  navigator.getGamepads = () => {
    throw new DOMException('', 'SecurityError');
  };
  display.run(1010, 100);
  expect(scene.loop.tick).toBe(60);
});
