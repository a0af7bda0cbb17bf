import { afterEach, expect, test, vi } from 'vitest';
import { bootGame } from '../../../tools/headless/playtest';
import { closeScreens } from '../../../src/systems/services/scenes';
import { notify, save } from '../../../src/systems/services/storage';
import { layoutOf, Menu, Screen } from '../../../src/systems/services/ui';
import { t } from '../../../src/systems/services/words';
import { probe } from '../../probe';

const display = await bootGame();
const { game } = display;
const { Overlay } = game.scene.keys;

function resizePage(innerWidth, innerHeight) {
  Object.assign(window, { innerWidth, innerHeight });
  display.run(50);
}

/** A tall game on a phone that is held upright. */
async function holdUpright() {
  vi.stubGlobal('screen', { width: 390, height: 844 });
  game.scale.setGameSize(1080, 1920);
  closeScreens(game);
  Overlay.scene.restart();
  await display.settle();
  resizePage(390, 844);
}

function addField(html) {
  document.body.insertAdjacentHTML('beforeend', `<form>${html}</form>`);
  const field = document.querySelector('form > *');
  field.focus();
  return field;
}

afterEach(() => {
  document.querySelector('form')?.remove();
  vi.unstubAllGlobals();
  delete navigator.audioSession;
  resizePage(1024, 768);
});

const isAskedToTurn = () => document.body.textContent.includes('Turn your phone');

test('an on-screen keyboard is no turn, even as it slides away', async () => {
  await holdUpright();
  const field = addField('<input>');
  resizePage(390, 340);
  expect(isAskedToTurn()).toBe(false);
  field.blur();
  display.run(50);
  expect(isAskedToTurn()).toBe(false);
  resizePage(844, 390);
  expect(isAskedToTurn()).toBe(true);
});

test('nor is a field covered when the phone is turned upright with its keyboard up', async () => {
  await holdUpright();
  addField('<input>');
  resizePage(844, 150);
  resizePage(390, 340);
  expect(isAskedToTurn()).toBe(false);
});

let pages = 0;
function openPage(count, more) {
  const page = Object.assign(new Screen(`Page${pages++}`), {
    create() {
      this.addFrame('Heading', () => {});
      more?.(this);
      const rows = Array.from({ length: count }, (_, i) => ({ label: `${i}` }));
      this.menu = new Menu(this, -290, rows);
    },
  });
  game.scene.add(page.sys.settings.key, page, true);
  display.run(50);
  const { top } = page.cameras.main.worldView;
  const depthOf = (isIt) => Math.round(page.children.list.find(isIt).y - top);
  return {
    page,
    heading: depthOf(({ text }) => text === 'Heading'),
    back: depthOf(({ list }) => list?.[1]?.text === '‹'),
  };
}

test('a screen that opens while the keyboard is up has rows of the usual size', async () => {
  await holdUpright();
  resizePage(390, 340);
  expect(layoutOf(openPage(3).page).leastTarget).toBe(131);
});

test('a tall screen uses the space above its heading before its menu scrolls', async () => {
  await holdUpright();
  expect(openPage(4)).toMatchObject({ heading: 611, back: 110 });
  const { page, heading, back } = openPage(11);
  expect([page.menu.rowCount, back]).toEqual([11, 110]);
  expect(heading).toBeLessThan(300);
  expect(page.menu.y + page.menu.height).toBeLessThan(page.cameras.main.worldView.bottom - 199);
});

test('it stays where it is if the game has put something up there', async () => {
  await holdUpright();
  expect(openPage(11, ({ add }) => add.circle(0, -800, 50)).heading).toBe(611);
});

test.each(['<input>', '<textarea></textarea>', '<p contenteditable="true"></p>'])(
  'what is typed in %s is its own, until the game is pressed',
  async (html) => {
    const { scene } = await probe({
      create() {
        this.heard = [];
        this.input.keyboard.addKeys('D');
        this.input.keyboard.on('keydown', ({ code }) => this.heard.push(code));
      },
      update() {
        if (this.actions.pressed('right') || this.actions.pressed('confirm'))
          this.heard.push('action');
      },
    });
    /** Returns whether the page may act on the key. */
    const type = (key, code, keyCode) => {
      const init = { key, code, keyCode, bubbles: true, cancelable: true };
      const [isLeft] = ['keydown', 'keyup'].map((name) =>
        document.activeElement.dispatchEvent(new KeyboardEvent(name, init)),
      );
      display.run(50);
      return isLeft;
    };
    addField(html);
    expect([type('d', 'KeyD', 68), type('Enter', 'Enter', 13)]).toEqual([true, true]);
    expect(scene.heard.splice(0)).toEqual(['Enter']);
    game.canvas.dispatchEvent(new MouseEvent('pointerdown', { bubbles: true }));
    expect([type('d', 'KeyD', 68), scene.heard]).toEqual([false, ['KeyD', 'action']]);
  },
);

test.each([
  [1, 0.5, 'playback'],
  [1, 0, 'ambient'],
  [0, 1, 'ambient'],
])('with Volume at %d and Music at %d, an iPhone is asked for %s', (master, music, type) => {
  navigator.audioSession = { type: 'auto' };
  save.update((data) => Object.assign(data, { master, music }));
  display.frame();
  expect(navigator.audioSession.type).toBe(type);
});

test('each line of a notice follows the language, and its plate follows them', async () => {
  await holdUpright();
  const show = () => {
    notify('Settings');
    notify(t('Best {{time}}', { time: '0:09.00' }));
    display.run(50);
  };
  const state = () => [Overlay.notice.last.text, Overlay.notice.first.width];
  const speak = (language) => save.update((data) => (data.language = language));
  speak('ru');
  show();
  const inRussian = state();
  speak('en');
  show();
  expect(state()[1]).not.toBe(inRussian[1]);
  speak('ru');
  display.run(50);
  expect(state()).toEqual(inRussian);
  speak('en');
});

test.each([
  ['one long word', 'x'.repeat(200)],
  ['many words', 'word '.repeat(600)],
])('a notice of %s is all on the screen', async (_name, message) => {
  await holdUpright();
  notify(message);
  display.run(50);
  const { notice } = Overlay;
  const [{ left, right, top, bottom }, { edges }] = [notice.getBounds(), layoutOf(Overlay)];
  expect([edges.contains(left, top), edges.contains(right, bottom)]).toEqual([true, true]);
  expect(notice.last.text.replace(/\s/g, '')).toBe(message.replace(/\s/g, ''));
});
