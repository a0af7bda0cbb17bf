// What a player's hands do that the game did not ask for.
import Phaser from 'phaser';
import { afterEach, expect, test, vi } from 'vitest';
import { bootGame, playBack, playtest } from '../../../tools/headless/playtest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { notify, save } from '../../../src/systems/services/storage';
import { focusOf, Menu, Screen, useLayout } from '../../../src/systems/services/ui';
import { plugIn, tap, unplug } from '../../probe';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;
const { controls } = scenes.Overlay;
const add = (key, methods, Base = FixedStepScene) =>
  game.scene.add(key, Object.assign(new Base(key), methods));
const isOpen = (key) => game.scene.isActive(key);
const menuOf = (key) => scenes[key].children.list.find((child) => child instanceof Menu);
const texts = (key) => scenes[key].children.list.flatMap(({ text }) => text || []);
const click = (x, y) => ['move', 'down', 'up'].forEach((type) => display.mouse(type, x, y));

async function start(key) {
  closeScreens(game);
  await display.settle();
  game.scene.start(key, {});
  display.run(50);
}

afterEach(() => {
  delete scenes.Game.update;
  save.update((data) => Object.assign(data, { bindings: {}, bestMs: {} }));
});

/** The game, which opens a scene at its tenth tick. */
async function openOverPlay(key, { aims = false } = {}) {
  scenes.Game.update = function () {
    if (aims) void this.actions.pointer;
    if (this.loop.tick === 10) this.scene.pause().launch(key);
  };
  return (await playtest('1-first-steps')).wait(10);
}

let chosen = [];
const rows = (count) =>
  Array.from({ length: count }, (_, i) => ({ label: `${i}`, choose: () => chosen.push(i) }));
const ROW = [960, 580];
add('Shop', {
  create() {
    chosen = [];
    useLayout(this);
    new Menu(this, 0, rows(2));
  },
});
add(
  'Over',
  {
    create() {
      chosen = [];
      this.addFrame('', () => chosen.push('back'));
      new Menu(this, 0, rows(2));
    },
  },
  Screen,
);

test.each([
  ['a row of a pop-up', 'Shop', ROW],
  ['a row of a screen', 'Over', ROW],
  ["a screen's back button", 'Over', [110, 110]],
])('shots that go on do not work %s, and a click after a lull does', async (_name, key, place) => {
  await openOverPlay(key, { aims: true });
  for (let shots = 0; shots < 5; shots++) {
    display.run(200);
    click(...place);
  }
  expect(chosen).toEqual([]);
  display.run(550);
  click(...place);
  expect(chosen).toHaveLength(1);
});

test('clicks that never let up are taken in the end, and replay as they went', async () => {
  const run = await openOverPlay('Shop', { aims: true });
  for (let shots = 0; shots < 10; shots++) run.click({ x: 0, y: 40 }).wait(10);
  expect(chosen).toEqual([0, 0]);
  const replay = run.scene.replay.recording();
  await playBack(replay);
  expect(chosen).toEqual([0, 0]);

  // As in a replay from a version that took them all.
  delete replay.observed['stray click'];
  await playBack(replay);
  expect(chosen).toHaveLength(10);
});

test('a menu takes a click at once if a click opened it, or if play has no use for clicks', async () => {
  (await openOverPlay('Shop')).click({ x: 0, y: 40 });
  expect(chosen).toEqual([0]);

  delete scenes.Game.update;
  const run = (await playtest('1-first-steps')).wait(5);
  run.scene.input.once('pointerup', () => run.scene.scene.pause().launch('Shop'));
  run.click({ x: 500, y: 500 }).click({ x: 0, y: 130 });
  expect(chosen).toEqual([1]);
});

function close() {
  this.scene.stop().resume('Game');
}
add('ByAction', {
  update() {
    if (this.actions.pressed('back')) close.call(this);
  },
});
const byKey = {
  create() {
    this.input.keyboard.on('keydown-ESC', close, this);
  },
};
add('ByKey', byKey);
add('PlainByKey', byKey, Phaser.Scene);

test.each([
  ['ByAction', 'Game'],
  ['ByKey', 'Game'],
  ['PlainByKey', 'Game'],
  ['Shop', 'Pause'],
])('Esc over the pop-up %s leads to %s, in frames and in a playtest', async (popUp, next) => {
  for (const pressEsc of [() => tap(display, 'Escape'), (run) => run.press('Escape').wait(2)]) {
    const run = (await openOverPlay(popUp)).wait(3);
    pressEsc(run);
    expect(['Game', 'Pause', popUp].filter(isOpen)).toEqual([next]);
  }
});

test('P pauses over a pop-up that takes Esc, and a playtest resumes as a player does', async () => {
  const run = (await openOverPlay('ByAction')).wait(3).press('KeyP').wait(2);
  expect(isOpen('Pause')).toBe(true);
  run.press('Escape').wait(2);
  expect(['Game', 'Pause', 'ByAction'].filter(isOpen)).toEqual(['ByAction']);
});

test('a menu that is destroyed, even by its own row, leaves nothing behind', async () => {
  const scene = add('Bare', {}, Screen);
  await start('Bare');
  useLayout(scene);
  focusOf(scene); // it is the scene's, and lasts as long
  const left = () => [scene.children.length, scene.input.listenerCount('pointermove')];
  const before = left();
  const menu = new Menu(scene, 0, [{ label: 'Close', choose: () => menu.destroy() }]);
  new Menu(scene, 0, []).destroy();
  tap(display, 'KeyX', 'Enter');
  expect(left()).toEqual(before);
});

test("Settings' scrollbar follows a drag, and stops when it is let go", async () => {
  await start('Settings');
  const { y, height } = menuOf('Settings');
  const [x, top] = [960 + 539, 540 + y];
  display.mouse('down', x, top + 20);
  expect(texts('Settings')).toContain('Volume');
  display.mouse('move', x + 200, top + height);
  display.mouse('up', x + 200, top + height);
  display.mouse('move', x, top);
  expect(texts('Settings')).toContain('Language');
  expect(texts('Settings')).not.toContain('Volume');
});

test.each(['Tab', 'F5', 'ControlLeft', 'AltRight'])(
  '%s cannot be bound, and does nothing to the page as it is tried',
  async (code) => {
    await start('Controls');
    tap(display, 'Enter');
    const { defaultPrevented } = display.key(code, true);
    display.key(code, false);
    expect([defaultPrevented, save.data.bindings]).toEqual([true, {}]);
    expect(texts('Controls').join()).toContain('is kept for the browser');
  },
);

test("Ctrl+D is the browser's, unless the game plays with Ctrl", () => {
  const isTaken = () => {
    const { defaultPrevented } = display.key('KeyD', true, { ctrlKey: true });
    display.key('KeyD', false);
    return defaultPrevented;
  };
  expect(isTaken()).toBe(false);
  controls.bind({ slomo: { keyboard: ['ControlLeft'], gamepad: [] } });
  expect(isTaken()).toBe(true);
});

test.each([
  ['the pad in use', [15], true],
  ['a pad that lies idle', [], false],
])('unplugging %s, with %j down, pauses: %s', async (_name, buttons, pauses) => {
  await playtest('1-first-steps');
  tap(display, 'KeyD');
  plugIn(...buttons);
  display.run(100);
  unplug();
  display.run(100);
  expect(isOpen('Pause')).toBe(pauses);
});

test('a phone has nothing to steer a second player with, until it has a pad', () => {
  const coarse = vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: true });
  controls.hasTyped = false;
  expect(controls.hasKeysOrPad).toBe(false);
  plugIn();
  display.frame();
  expect(controls.hasKeysOrPad).toBe(true);
  unplug();
  display.frame();
  coarse.mockRestore();
});

test('a new notice takes the place of the last and has its full time, and two at once both show', () => {
  const shown = () => scenes.Overlay.notice.last?.text;
  notify('Loaded');
  display.run(5000);
  notify('Refused');
  notify('Full');
  display.run(50);
  expect(shown()).toBe('Refused\nFull');
  display.run(5000);
  expect(shown()).toBe('Refused\nFull');
});

test('the ending counts only the levels that were won', async () => {
  save.update((data) => (data.bestMs = { '1-first-steps': 4000, '5-all-together': 5000 }));
  await start('Ending');
  expect(texts('Ending')).toEqual(
    expect.arrayContaining(['0:09.00', 'Your best times in 2 levels, added up']),
  );
});

test('mouse moves that nothing reads are not kept, and a run that looks later replays', async () => {
  let seen;
  scenes.Game.update = function () {
    if (this.loop.tick < 300) return;
    const { x, y, prevPosition, velocity } = this.input.activePointer;
    (seen ??= []).push([x, y, prevPosition.x, velocity.x]);
  };
  const run = await playtest('1-first-steps');
  const wander = (ticks) => {
    for (let i = 0; i < ticks; i++) {
      display.mouse('move', 500 + i, 700 - i);
      run.hold(i % 50 ? [] : 'rotate', 1);
    }
  };
  wander(299);
  const { inputs } = run.scene.replay.session.transcript;
  expect(inputs.filter(({ kind }) => kind[0] === 'pointer').length).toBeLessThan(3);
  run.wait(1);
  wander(5);
  const live = seen.splice(0);
  expect(live[0].slice(0, 2)).toEqual([798, 402]);
  await playBack(run.scene.replay.recording());
  expect(seen).toEqual(live);
});
