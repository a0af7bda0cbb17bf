import { expect, test } from 'vitest';
import { levelNames } from '../../../src/systems/services/assets/manifest';
import { closeScreens } from '../../../src/systems/services/scenes/scenes';
import { save } from '../../../src/systems/services/storage';
import { Menu } from '../../../src/systems/services/ui';
import { bootGame, playtest } from '../../../tools/headless/playtest';
import { tap } from '../../probe';

const display = await bootGame();
const { game } = display;
const isOpen = (key) => game.scene.isActive(key);
const menuOf = (key) => game.scene.keys[key].children.list.find((child) => child instanceof Menu);
const rowOf = (key, index) => {
  const { y, height, rowCount } = menuOf(key);
  return [960, 540 + y + ((index + 0.5) * height) / rowCount];
};

async function start(key) {
  closeScreens(game);
  await display.settle();
  game.scene.start(key, {});
  display.run(50);
}

function press(from, to = from, init = {}) {
  for (const [type, place] of [
    ['move', from],
    ['down', from],
    ['move', to],
    ['up', to],
  ]) {
    display.mouse(type, ...place, init);
    display.run(50);
  }
}

test('a slider that is let go over the back button leaves Settings open, and a click on it does not', async () => {
  await start('Settings');
  press([1300, rowOf('Settings', 0)[1]], [110, 110]);
  expect([isOpen('Settings'), save.data.master]).toEqual([true, 0]);
  press([110, 110]);
  expect(isOpen('Settings')).toBe(false);
});

test('a row acts only if the press began on it, and not on the second half of a double click', async () => {
  await start('Menu');
  press([20, 900], rowOf('Menu', 2));
  press(rowOf('Menu', 2), undefined, { detail: 2 });
  expect(isOpen('Menu')).toBe(true);
  press(rowOf('Menu', 2), undefined, { detail: 1 });
  expect(isOpen('Settings')).toBe(true);
});

test('a mouse alone can pause, by a button that shows while it moves and keeps its click from the game', async () => {
  const { scene } = await playtest('1-first-steps');
  let clicks = 0;
  scene.input.on('pointerdown', () => clicks++);
  display.run(3000);
  expect(game.scene.keys.Overlay.pauseButton.visible).toBe(false);
  press([1810, 110]);
  expect([isOpen('Pause'), clicks]).toEqual([true, 0]);
  press(rowOf('Pause', 3));
  expect(isOpen('Menu')).toBe(true);
});

test('an empty list takes any key', async () => {
  const real = levelNames.splice(0);
  await start('Levels');
  tap(display, 'Enter', 'ArrowDown', 'ArrowRight', 'Escape');
  levelNames.push(...real);
  expect(isOpen('Menu')).toBe(true);
});

test('the first Down after Back moves one row', async () => {
  await start('Menu');
  tap(display, 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'Escape', 'ArrowDown');
  expect(menuOf('Menu').selected).toBe(3);
});
