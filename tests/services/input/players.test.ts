import { connect, pad } from './twoPlayers';
import { afterEach, expect, test } from 'vitest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { save } from '../../../src/systems/services/storage';
import { Menu } from '../../../src/systems/services/ui';
import { bootGame, playBack, playtest } from '../../../tools/headless/playtest';
import { probe, tap } from '../../probe';

const display = await bootGame();
const scenes = display.game.scene.keys;
const { controls } = scenes.Game;

afterEach(() => {
  connect();
  display.frame();
  controls.players = 2;
  save.update((data) => (data.bindings = {}));
});

const ways = ({ actions }) =>
  [1, 2].map((n) => actions.player(n).strength('right') - actions.player(n).strength('left'));

test('each player has their half of the keyboard and their pad, and all of it replays', async () => {
  const { scene } = await probe({
    create() {
      this.places = [0, 0];
    },
    update() {
      ways(this).forEach((way, i) => (this.places[i] += way));
    },
  });
  display.key('KeyJ', true);
  display.run(100);
  expect(ways(scene)).toEqual([0, -1]);
  display.key('KeyJ', false);
  connect(pad([-1, 0]), pad([0.6, 0]));
  display.run(100);
  expect(ways(scene)).toEqual([-1, 0.5]);
  const { places } = scene;
  connect();
  await playBack(scene.replay.recording());
  expect(scene.places).not.toBe(places);
  expect(scene.places).toEqual(places);
  expect(() => scene.actions.player(3).held('up')).toThrow('no action "3:up"');
});

test("one pad is the second player's, stays theirs, and is anyone's when one plays", async () => {
  const { scene } = await probe({});
  const after = (...pads) => {
    connect(...pads);
    display.run(50);
    if (scene.sys.isPaused()) tap(display, 'Escape');
    return ways(scene);
  };
  const [left, right] = [pad([-1, 0]), pad([1, 0])];
  expect(after(left)).toEqual([0, -1]);
  expect(after(left, right)).toEqual([1, -1]);
  expect(after(null, right)).toEqual([1, 0]);
  controls.players = 1;
  expect([after(left, null), after(null, right)].flat()).toEqual([-1, 0, 1, 0]);
});

test('each player has hints for their own device, and the right stick has its name', async () => {
  const { scene } = await probe({});
  const hints = () => [1, 2].map((n) => scene.actions.player(n).describe('{left right} {rotate}'));
  tap(display, 'KeyR');
  expect(hints()).toEqual(['A D R', 'J L O']);
  connect(pad())[0].buttons[2].value = 1;
  display.frame();
  expect(hints()).toEqual(['A D R', 'Stick X']);
  expect(controls.describe('{2:aimLeft 2:aimRight}')).toBe('Right Stick');
});

async function openControls(device) {
  closeScreens(display.game);
  scenes.Controls.scene.start('Controls', { device });
  await display.settle();
  display.frame();
}
const menu = () => scenes.Controls.children.list.find((child) => child instanceof Menu);
const texts = () => scenes.Controls.children.list.map(({ text }) => text);
function choose(label) {
  menu().select(menu().items.findIndex((item) => item.label === label));
  tap(display, 'Enter');
}

test('players swap keys with each other, but not buttons, and any axis can be bound', async () => {
  await openControls('keyboard');
  choose('Player');
  choose('Spin');
  tap(display, 'KeyR');
  const both = (device) => ['rotate', '2:rotate'].map((name) => controls.bindings[name][device][0]);
  expect(both('keyboard')).toEqual(['KeyO', 'KeyR']);

  await openControls('gamepad');
  const [wheel] = connect(pad([0, 0, -1, -1], ''));
  choose('Player');
  choose('Spin');
  wheel.buttons[0].value = 1;
  display.run(50);
  expect([both('gamepad'), controls.bindings.slomo.gamepad[0]]).toEqual([['X', 'A'], 'A']);
  wheel.buttons[0].value = 0;
  display.frame();
  choose('Spin');
  wheel.axes[3] = 1;
  display.run(50);
  expect(both('gamepad')).toEqual(['X', 'Axis3+']);
  expect(controls.state.get('2:rotate').strength).toBe(1);
});

test('a refused key says why, and Reset asks first', async () => {
  await openControls('keyboard');
  choose('Spin');
  tap(display, 'KeyP');
  expect(texts()).toContain('P is kept for pausing.');
  choose('Aim Left');
  tap(display, 'KeyR');
  expect(texts()).toContain('R is all that another action has.');

  choose('Spin');
  tap(display, 'KeyX');
  choose('Reset');
  expect(texts()).toContain('Reset all keys?');
  tap(display, 'Enter');
  expect(controls.bindings.rotate.keyboard).toEqual(['KeyX']);
  choose('Reset');
  choose('Reset');
  expect(controls.bindings.rotate.keyboard).toEqual(['KeyR']);
});

test("actions named as the menus' are the game's in play, and leave the menus their own", async () => {
  const run = await playtest('1-first-steps');
  const { actions } = run.holdKeys(['KeyB', 'Enter'], 1).scene;
  expect([actions.held('back'), actions.held('confirm')]).toEqual([true, false]);
  expect([actions.menu.held('back'), actions.menu.held('confirm')]).toEqual([false, true]);
  run.wait(1);
  const isPausedAfter = (code) => (tap(display, code), scenes.Pause.sys.isActive());
  expect(['KeyV', 'KeyP', 'KeyB', 'Escape'].map(isPausedAfter)).toEqual([false, true, true, false]);
});
