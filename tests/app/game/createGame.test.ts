// A game unlike the demo, made by one call.
import Phaser from 'phaser';
import {
  createGame,
  FixedStepScene,
  Menu,
  PauseScene,
  save,
  saves,
  Screen,
  Store,
  theme,
} from 'tickstart';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { launcher } from '../../../src/systems/app/game/createGame';
import { VirtualDisplay } from '../../../tools/headless/display';

let display;
launcher.launch = (config) => (display = new VirtualDisplay(config)).game;

const scores = new Store(saves, 'scores', { best: v.optional(v.number(), 0) });
const booted = [];

class MyPause extends PauseScene {
  rows() {
    return [...super.rows(), { label: 'Bank', choose: () => save.update((data) => data.coins++) }];
  }
}
class MySettings extends Screen {}
class Extra extends Phaser.Plugins.ScenePlugin {}

const options = {
  TITLE: 'Cards',
  GAME_ID: 'cards',
  CANVAS: { width: 800, height: 600 },
  METER: 10,
  TICK_RATE: 30,
  ACTIONS: { west: { label: 'West', keyboard: ['KeyA'], gamepad: ['StickLeft'] } },
  theme: { color: { accent: 0xff0000 } },
  save: { coins: v.optional(v.number(), 3) },
  scenes: { Game: class extends FixedStepScene {}, Pause: MyPause, Settings: MySettings },
  phaser: {
    physics: { arcade: { gravity: { y: 900 } } },
    plugins: { scene: [{ key: 'Extra', plugin: Extra, mapping: 'extra' }] },
    callbacks: { preBoot: () => booted.push('pre'), postBoot: () => booted.push('post') },
  },
};

test('the save cannot be read before createGame, and a scene has one key', () => {
  expect(() => save.data).toThrow('"save" is read before createGame');
  const Named = class extends Phaser.Scene {
    constructor() {
      super('Other');
    }
  };
  expect(() => createGame({ ...options, theme: {}, scenes: { Named } })).toThrow(
    '"Named" calls itself "Other"',
  );
});

test("a game's own config, theme, save and scenes lie over the stock ones", async () => {
  const game = createGame(options);
  await display.start();
  const { Game, Settings } = game.scene.keys;
  expect(Object.keys(game.scene.keys)).toEqual([
    'Game',
    'Pause',
    'Settings',
    'Controls',
    'Credits',
    'Overlay',
  ]);
  expect(Settings).toBeInstanceOf(MySettings);
  expect([Game.loop.rate, Game.physics.world.gravity.y, Game.physics.world.TILE_BIAS]).toEqual([
    30, 900, 10,
  ]);
  expect([Game.extra instanceof Extra, typeof Game.actions.held, booted]).toEqual([
    true,
    'function',
    ['pre', 'post'],
  ]);
  expect(theme.color).toMatchObject({ accent: 0xff0000, gold: 0xffc94a });
  expect([save.data.coins, save.data.master, scores.data.best]).toEqual([3, 0.8, 0]);
});

test("the touch stick pushes the action that is on a pad's stick", () => {
  const { Game } = display.game.scene.keys;
  Game.update = () => Game.actions.held('west');
  Game.sys.sceneUpdate = Game.update;
  display.game.scene.start('Overlay');
  display.run(100);
  Game.controls.device = 'touch';
  display.run(100);
  display.touch('start', 200, 400);
  display.touch('move', 20, 400);
  display.run(100);
  expect(Game.actions.held('west')).toBe(true);
  display.touch('end', 20, 400);
});

test('a subclass adds a row to Pause, and the menus need no sounds', () => {
  for (const code of ['Escape', 'ArrowUp', 'Enter']) {
    display.key(code, true);
    display.key(code, false);
    display.run(100);
  }
  expect(display.game.scene.keys.Pause.children.list.some((it) => it instanceof Menu)).toBe(true);
  expect(JSON.parse(localStorage.getItem('cards:save')).data.coins).toBe(4);
});

test('a theme that was read before it was set is named', () => {
  expect(() => createGame(options)).toThrow('theme.color is read before createGame');
});
