// Pop-ups, backdrops and playtests, in the real game with its menus.
import Phaser from 'phaser';
import { expect, test, vi } from 'vitest';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { Entity } from '../../../src/systems/kit/play/Entity';
import { closeScreens, currentRun, paceOfPlay } from '../../../src/systems/services/scenes/scenes';
import { save } from '../../../src/systems/services/storage';
import { Menu, useLayout } from '../../../src/systems/services/ui';
import { bootGame, playBack, playtest } from '../../../tools/headless/playtest';
import { plugIn, tap, unplug } from '../../probe';

const display = await bootGame();
const { game } = display;
const scenes = game.scene.keys;
const add = (key, methods, Base = FixedStepScene) =>
  game.scene.add(key, Object.assign(new Base(key), methods));
const active = () =>
  game.scene
    .getScenes()
    .map(({ scene }) => scene.key)
    .filter((key) => key !== 'Overlay')
    .sort()
    .join();

let bought;
add('Shop', {
  create() {
    useLayout(this);
    const row = (label) => ({
      label,
      choose: () => (bought = label) && this.scene.stop().resume('Game'),
    });
    new Menu(this, 0, ['Boots', 'Sword'].map(row));
  },
});
add('Backdrop', {});

/** The game, which opens the shop at its tenth tick. */
async function shopping() {
  bought = undefined;
  scenes.Game.update = () =>
    scenes.Game.loop.tick === 10 && scenes.Game.scene.pause().launch('Shop');
  await playtest('1-first-steps');
  display.run(400);
  expect(active()).toBe('Hud,Shop');
}

const SWORD = [960, 540 + 140];
test.each([
  ['keys', () => tap(display, 'ArrowDown', 'Enter')],
  ['a pad', () => [13, 99, 0, 99].forEach((button) => plugIn(button) && display.run(100))],
  ['the mouse', () => ['move', 'down', 'up'].forEach((type) => display.mouse(type, ...SWORD))],
  ['a finger', () => ['start', 'end'].forEach((type) => display.touch(type, ...SWORD))],
])('a Menu in a pop-up is worked by %s, and replays', async (_name, chooseSword) => {
  await shopping();
  chooseSword();
  unplug();
  tap(display, 'KeyD');
  display.run(1000);
  expect([bought, active()]).toEqual(['Sword', 'Game,Hud']);
  const replay = scenes.Game.replay.recording();
  expect(replay.ticks).toBeGreaterThan(scenes.Game.loop.tick);
  bought = undefined;
  expect([(await playBack(replay)).divergence, bought]).toEqual(['', 'Sword']);
});

test('the HUD stays under a pop-up, Esc pauses over it, and Restart restarts the game', async () => {
  await shopping();
  expect([scenes.Hud.cameras.main.visible, paceOfPlay(game).paused]).toEqual([true, false]);
  tap(display, 'Escape');
  expect([active(), paceOfPlay(game).paused]).toEqual(['Hud,Pause', true]);
  tap(display, 'Escape');
  expect(active()).toBe('Hud,Shop');
  delete scenes.Game.update;
  tap(display, 'Escape', 'ArrowDown', 'Enter');
  expect(active()).toBe('Game,Hud');
});

test('a backdrop is not the game, under the menu or beside a game of any name', async () => {
  add('Arena', {});
  closeScreens(game);
  await display.settle();
  for (const key of ['Backdrop', 'Menu']) game.scene.start(key);
  tap(display, 'Escape');
  expect([currentRun(game), active()]).toEqual([undefined, 'Backdrop,Menu']);
  for (const key of ['Arena', 'Game']) {
    scenes.Menu.scene.start(key);
    await display.settle();
    expect(currentRun(game)).toBe(scenes[key]);
    tap(display, 'Escape', 'ArrowDown', 'Enter');
    expect(active()).toContain(key);
    for (const next of ['Backdrop', 'Menu']) game.scene.start(next);
    game.scene.stop(key);
    display.run(50);
  }
});

test('a playtest starts any scene with its data, save and registry, and presses, aims, clicks and drags', async () => {
  const seen = [];
  add('Table', {
    create({ seat }) {
      seen.push(seat, save.data.music, save.data.master, this.registry.get('coins'));
      this.cameras.main.setZoom(2).setScroll(300, 100).setRotation(0.3);
      this.card = this.add.rectangle(1200, 600, 50, 50).setInteractive({ draggable: true });
      this.card.on('drag', (pointer, x, y) => this.card.setPosition(x, y));
      this.add.rectangle(800, 650, 9, 9).setName('fixed').setScrollFactor(0).setInteractive();
      this.input.on('gameobjectup', (pointer, { name }) => seen.push(name));
      this.input.keyboard.on('keydown', ({ key, keyCode }) => seen.push(key, keyCode));
    },
  });
  save.update((data) => (data.master = 0.1));
  const run = await playtest({
    scene: 'Table',
    data: { seat: 2 },
    save: { music: 0.5 },
    registry: { coins: 7 },
  });
  run.press('KeyQ', 'ArrowLeft').drag(run.scene.card, { x: 1300, y: 700 });
  run.click(run.scene.children.getByName('fixed')).aim({ x: 1234, y: 567 }).wait(1);
  expect(seen).toEqual([2, 0.5, 0.8, 7, 'q', 81, 'ArrowLeft', 37, '', 'fixed']);
  const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  expect(run.scene.card).toMatchObject(near(1300, 700));
  expect(run.scene.actions.pointer).toMatchObject(near(1234, 567));
  expect(() => run.press('Jump')).toThrow('no key "Jump"');
});

test('a playtest goes on through pop-ups and doors, and says when its run has ended', async () => {
  add(
    'Note',
    {
      update() {
        if (this.actions.pressed('confirm')) this.scene.stop().resume('Game');
      },
    },
    Phaser.Scene,
  );
  scenes.Game.update = function () {
    if (this.level.name !== '1-first-steps') return;
    const popUp = { 5: 'Shop', 10: 'Note' }[this.loop.tick];
    if (popUp) this.scene.pause().launch(popUp);
    if (this.loop.tick === 15) this.loop.goTo('Game', { level: '4-heavy-lifting' });
  };
  const run = (await playtest('1-first-steps')).wait(20).hold('confirm', 1).wait(20);
  expect([bought, run.scene.loop.tick, game.scene.isActive('Note')]).toEqual(['Boots', 10, true]);
  run.press('Enter').hold('right', 25);
  expect([run.scene.level.name, run.scene.loop.tick]).toEqual(['4-heavy-lifting', 20]);
  const { scene, divergence } = await playBack(run.scene.replay.recording());
  expect([scene.level.name, scene.loop.tick, divergence]).toEqual(['4-heavy-lifting', 20, '']);

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  scene.lose();
  run.wait(60).wait(1);
  expect([run.scene.outcome, warn.mock.calls.join()]).toEqual([
    'lost',
    expect.stringContaining('follow()'),
  ]);
  expect((await run.follow()).wait(3).scene).toMatchObject({
    outcome: 'playing',
    loop: { tick: 3 },
  });
  delete scenes.Game.update;
});

test("an entity's update runs once a tick, in a group that would run it too", async () => {
  const run = await playtest('1-first-steps');
  let updates = 0;
  class Counter extends Entity {
    update() {
      updates++;
    }
  }
  run.scene.add
    .group({ runChildUpdate: true })
    .add(new Counter(run.scene, { x: 0, y: 0 }, 'gem', 1));
  run.wait(10);
  expect(updates).toBe(10);
});
