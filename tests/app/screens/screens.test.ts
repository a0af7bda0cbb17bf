import { afterEach, beforeEach, expect, test } from 'vitest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { CompleteScene } from '../../../src/systems/kit/play';
import { isUnlocked, levelTitle, recordWin } from '../../../src/systems/kit/play/progress';
import { levelNames } from '../../../src/systems/services/assets/manifest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { save, saves } from '../../../src/systems/services/storage';
import { Menu } from '../../../src/systems/services/ui';
import { formatTime } from '../../../src/systems/services/words/time';
import { bootGame, playBack, playtest } from '../../../tools/headless/playtest';
import { plugIn, tap, unplug } from '../../probe';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;
const realLevels = [...levelNames];

const active = () =>
  game.scene
    .getScenes()
    .map(({ scene }) => scene.key)
    .filter((key) => !['Overlay', 'Hud'].includes(key))
    .join();
const menu = () => scenes[active()].children.list.find((child) => child instanceof Menu);
const texts = (key) =>
  scenes[key].children.list.filter((child) => child.visible && child.text).map(({ text }) => text);

async function choose(label) {
  const target = menu().items.findIndex((item) => item.label.includes(label));
  expect(target, label).not.toBe(-1);
  while (menu().selected !== target) tap(display, 'ArrowDown');
  tap(display, 'Enter');
  await display.settle();
  display.run(50);
}

async function start(key) {
  closeScreens(game);
  await display.settle();
  game.scene.start(key, {});
  display.run(50);
}

async function play() {
  const run = await playtest(levelNames[0]);
  display.run(100);
  return run.scene;
}

beforeEach(() =>
  save.update((data) => Object.assign(data, { bestMs: {}, bindings: {}, music: 0.8 })),
);
afterEach(() => {
  unplug();
  display.frame();
  levelNames.splice(0, Infinity, ...realLevels);
});

test('holding Esc opens the pause screen once, and paused time never counts', async () => {
  const scene = await play();
  display.key('Escape', true);
  display.run(50);
  const { tick } = scene.loop;
  for (let i = 0; i < 30; i++) {
    display.key('Escape', true, { repeat: true });
    display.run(100);
    expect(active()).toBe('Pause');
  }
  display.key('Escape', false);
  tap(display, 'KeyP');
  expect(active()).toBe('Game');
  expect(scene.loop.tick - tick).toBeLessThanOrEqual(6);
});

test('a key held through a pause is still held, and one pressed in it is not pressed after', async () => {
  const scene = await play();
  let presses = 0;
  const count = () => (presses += scene.actions.pressed('rotate'));
  scene.events.on('update', count);
  display.key('KeyD', true);
  tap(display, 'Escape', 'KeyR', 'Escape');
  expect([scene.actions.held('right'), presses]).toEqual([true, 0]);
  display.key('KeyD', false);
  scene.events.off('update', count);
});

test('pause works while no tick runs', async () => {
  (await play()).loop.paused = true;
  tap(display, 'Escape');
  expect(active()).toBe('Pause');
});

test.each(['blur', 'hidden'])(
  '%s pauses at once, and the time away never counts',
  async (event) => {
    const scene = await play();
    const { tick } = scene.loop;
    game.events.emit(event);
    display.frame(60_000);
    game.events.emit('focus');
    expect([active(), scene.loop.tick]).toEqual(['Pause', tick]);
    tap(display, 'Enter');
    expect(active()).toBe('Game');
    expect(scene.loop.tick - tick).toBeLessThanOrEqual(6);
  },
);

test('a blur just as the level restarts pauses the new run', async () => {
  const scene = await play();
  scene.scene.restart();
  game.events.emit('blur');
  display.run(500);
  game.events.emit('focus');
  expect([active(), scene.loop.tick]).toEqual(['Pause', 0]);
});

test('pause restarts, opens the settings and comes back, and quits', async () => {
  const scene = await play();
  display.run(2000);
  tap(display, 'Escape');
  await choose('Restart');
  expect([active(), scene.loop.tick < 20, scenes.Hud.sys.isActive()]).toEqual(['Game', true, true]);
  tap(display, 'Escape');
  await choose('Settings');
  tap(display, 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'KeyP', 'Escape');
  expect([active(), save.data.music]).toEqual(['Pause', 0.6]);
  await choose('Quit');
  expect([active(), scene.sys.isPaused(), scenes.Hud.sys.isActive()]).toEqual([
    'Menu',
    false,
    false,
  ]);
});

test('rebinding takes any key without working the menu, and can be cancelled and reset', async () => {
  await start('Settings');
  await choose('Keyboard');
  const bound = () => scenes.Controls.controls.bindings.rotate.keyboard;
  for (const code of ['Enter', 'ArrowDown']) {
    await choose('Spin');
    const { selected } = menu();
    tap(display, code);
    expect([bound(), menu().selected]).toEqual([[code], selected]);
  }
  expect(save.data.bindings.down.keyboard).toEqual(['KeyS', 'Enter']);
  await choose('Spin');
  tap(display, 'Escape');
  expect([active(), bound()]).toEqual(['Controls', ['ArrowDown']]);
  await choose('Reset');
  await choose('Reset');
  expect(bound()).toEqual(['KeyR']);
});

test('a gamepad can rebind its own back button', async () => {
  await start('Settings');
  await choose('Gamepad');
  await choose('Slomo');
  plugIn(1);
  display.run(100);
  expect([active(), save.data.bindings.slomo.gamepad[0]]).toEqual(['Controls', 'B']);
});

test('a win is saved, can be watched, and leads on; the last leads to the ending', async () => {
  const scene = await play();
  scene.win();
  display.run(1000);
  expect([active(), texts('Complete')]).toEqual([
    'Complete',
    expect.arrayContaining(['New best!']),
  ]);
  expect(Object.keys(save.data.bestMs)).toEqual([levelNames[0]]);
  await choose('Watch');
  expect([active(), scene.replay.playing]).toEqual(['Game', true]);

  const last = (await playtest(levelNames.at(-1))).wait(1).scene;
  last.win();
  display.run(1000);
  await choose('Finish');
  await choose('Credits');
  expect(texts('Credits')).toContain('Phaser');
});

test('with 100 levels the list opens at the next one, scrolls, and keeps locks', async () => {
  levelNames.splice(0, Infinity, ...Array.from({ length: 100 }, (_, i) => `stage-${i + 1}`));
  for (const name of levelNames.slice(0, 60)) recordWin(name, 61_230);
  await start('Levels');
  expect(texts('Levels')).toEqual(expect.arrayContaining(['61  Stage 61', 'New', '1:01.23']));
  tap(display, 'ArrowRight', 'Enter');
  expect([active(), menu().selected]).toEqual(['Levels', 67]);
  expect(texts('Levels')).toContain('Locked');
  display.key('ArrowDown', true);
  display.run(4000);
  display.key('ArrowDown', false);
  expect(texts('Levels')).toContain('100  Stage 100');
  expect(scenes.Levels.children.length).toBeLessThan(50);
});

test('progress goes by name, so a level added in between locks nothing', () => {
  levelNames.splice(0, Infinity, 'a', 'b', 'c', 'd');
  expect([recordWin('a', 5), recordWin('b', 5), recordWin('b', 6), recordWin('b', 4)]).toEqual([
    true,
    true,
    false,
    true,
  ]);
  levelNames.splice(1, 0, 'constructor');
  expect(levelNames.map(isUnlocked)).toEqual([true, true, true, true, false]);
  expect(levelTitle('constructor')).toBe('2  Constructor');
});

test.each([
  [0, '0:00.00'],
  [59_999, '1:00.00'],
  [754_321, '12:34.32'],
])('%i ms is shown as %s', (ms, shown) => expect(formatTime(ms)).toBe(shown));

test('a notice from the store is shown, and goes away', () => {
  saves.tell('Storage trouble');
  display.run(100);
  expect(scenes.Overlay.notice.last.text).toBe('Storage trouble');
  display.run(8000);
  expect(scenes.Overlay.children.exists(scenes.Overlay.notice)).toBe(false);
});

test.each([
  ['Quit', 'Menu'],
  ['Settings', 'Settings'],
  ['Restart', 'Game'],
])('confirm and back in one frame on %s do only the first', async (label, screen) => {
  await play();
  tap(display, 'Escape');
  menu().select(menu().items.findIndex((item) => item.label.includes(label)));
  for (const down of [true, false]) for (const code of ['Enter', 'Escape']) display.key(code, down);
  display.run(200);
  expect(active()).toBe(screen);
});

test('a second fixed-step scene pauses, resumes and quits with the first', async () => {
  await play();
  const second = game.scene.add('Second', FixedStepScene, true);
  tap(display, 'Escape');
  expect(active()).toBe('Pause');
  tap(display, 'Escape');
  expect(active()).toBe('Game,Second');
  tap(display, 'Escape');
  await choose('Quit');
  expect([active(), second.sys.isPaused()]).toEqual(['Menu', false]);
});

test('a win in no time counts, and unlocks the next level', () => {
  expect([recordWin(levelNames[0], 0), isUnlocked(levelNames[1])]).toEqual([true, true]);
});

test('a mistyped scene, action or level is named', async () => {
  await start('Menu');
  expect(() => scenes.Menu.open('Shpo')).toThrow(/no scene "Shpo".*Settings/);
  expect(() => scenes.Menu.go('Shpo')).toThrow('no scene "Shpo"');
  expect(() => scenes.Menu.actions.pressed('jmup')).toThrow('no action "jmup"');
  await expect(playtest('nowhere')).rejects.toThrow(/no level "nowhere".*1-first-steps/);
  const run = await playtest(levelNames[0]);
  expect(() => run.hold('rihgt', 1)).toThrow('no action "rihgt"');
});

test('taps that fall in one slow frame all count', async () => {
  await start('Menu');
  for (const code of ['ArrowDown', 'ArrowDown', 'Enter'])
    for (const down of [true, false]) display.key(code, down);
  display.run(100);
  expect(active()).toBe('Settings');
});

test('a key that is still held on return from a blur does not run down the pause screen', async () => {
  await play();
  display.key('ArrowDown', true);
  game.events.emit('blur');
  game.events.emit('focus');
  for (let i = 0; i < 30; i++) {
    display.key('ArrowDown', true, { repeat: true });
    display.run(50);
  }
  display.key('ArrowDown', false);
  expect([active(), menu().selected]).toEqual(['Pause', 0]);
});

test('a replay can be skipped to its result, and the HUD says how, as it does of pausing', async () => {
  const won = await playtest(levelNames[0]);
  won.hold('right', 300);
  const { scene } = await playBack(won.scene.replay.recording());
  tap(display, 'KeyX');
  display.run(1000);
  await choose('Watch');
  expect([active(), texts('Hud').join()]).toEqual(['Game', expect.stringContaining('Enter: skip')]);
  tap(display, 'Enter');
  expect([active(), scene.outcome]).toEqual(['Complete', 'won']);
  await play();
  expect(texts('Hud').join()).toContain('Esc: pause');
});

test("the ending's total is the sum of the times as shown, and Credits opens on Back", async () => {
  for (const level of levelNames) recordWin(level, 1016.6667);
  await start('Ending');
  expect([formatTime(1016.6667), texts('Ending')]).toEqual([
    '0:01.02',
    expect.arrayContaining(['0:05.10']),
  ]);
  await choose('Credits');
  expect(menu().items[menu().selected].label).toBe('Back');
});

test('a row that is added to the top of Complete, greyed out, is passed over, and the menu keeps off the hints', async () => {
  class Card extends CompleteScene {
    rows(level) {
      return [{ label: '2 strokes' }, ...super.rows(level)];
    }
  }
  game.scene.add('Card', Card);
  await start('Card');
  expect(menu().items[menu().selected].label).toBe('Next level');
  const hints = scenes.Card.children.list.find(({ text }) => text?.includes('choose'));
  expect(menu().y + menu().height).toBeLessThan(hints.getBounds().top);
  await choose('Quit to menu');
  expect(active()).toBe('Menu');
});
