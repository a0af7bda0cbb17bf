// A real mouse at a frame's edge, real fingers and a stylus.
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { hostZip, Player } from './player.ts';

// The canvas is 640×360, so it has a bar of 100 px on either side.
const host = await hostZip({ width: 840, height: 360 });
// The driver's mouse, unlike a real one, ignores capture by a frame that has a process of its own.
const browser = await launchQuick(['--disable-site-isolation-trials']);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

const [IN_BAR, PAST_FRAME] = [-1110, -1500];

/** The first level, reading the pointer as a shooter does. */
async function play(options) {
  const player = await Player.open(await browser.newPage(options), host.pageUrl('game'));
  await player.startLevel();
  await player.read(() => {
    const { actions, input } = window.game.scene.keys.Game;
    window.focus();
    window.pointer = () => actions.pointer;
    window.heard = [];
    for (const event of ['pointerup', 'pointerupoutside'])
      input.on(event, () => window.heard.push(event));
  });
  await player.step();
  return player;
}

async function moveTo(player, x, y) {
  const spot = await player.spot(x, y);
  await player.page.mouse.move(spot.x, spot.y);
}

test.each([
  ['left', 0, PAST_FRAME, 'pointerupoutside'],
  ['right', 0, PAST_FRAME, 'pointerupoutside'],
  ['left', IN_BAR, PAST_FRAME, 'pointerupoutside'],
  ['left', 0, IN_BAR, 'pointerupoutside'],
  ['left', 0, 300, 'pointerup'],
])(
  'the %s button, pressed at %i and let go at %i, is up by %s',
  async (button, from, to, event) => {
    const player = await play();
    await moveTo(player, from, 0);
    await player.page.mouse.down({ button });
    await player.until(() => window.pointer().buttons > 0);
    await moveTo(player, to, 0);
    expect(await player.read(() => window.game.canvas.hasPointerCapture(1))).toBe(true);
    await player.page.mouse.up({ button });
    await player.until(() => window.pointer().buttons === 0);
    expect([await player.read(() => window.heard), player.errors]).toEqual([[event], []]);
  },
);

test('over the bars, aim follows the mouse and the wheel leaves the page still', async () => {
  const player = await play({ viewport: { width: 1280, height: 500 } });
  const { page } = player;
  await moveTo(player, 0, 0);
  await player.step();
  const middle = await player.read(() => ({ ...window.pointer() }));
  await moveTo(player, IN_BAR, 300);
  await player.until((x) => window.pointer().x < x - 1000, middle.x);
  expect((await player.read(() => window.pointer().y)) - middle.y).toBeCloseTo(300, -1);

  const scrolled = async () => {
    await page.mouse.wheel(0, 100);
    await page.screenshot(); // a scroll shows by the browser's next real frame
    return page.evaluate(() => scrollY);
  };
  expect(await scrolled()).toBe(0);
  await moveTo(player, PAST_FRAME, 0);
  await expect.poll(scrolled).toBeGreaterThan(0);
});

async function touchScreen(player) {
  const session = await player.page.context().newCDPSession(player.page);
  return {
    touch: async (type, ...at) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: at.length > 0 ? [await player.spot(...at)] : [],
      }),
    pen: async (type, ...at) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        pointerType: 'pen',
        button: 'left',
        clickCount: 1,
        ...(await player.spot(...at)),
      }),
  };
}

test('a thumb that came down under the pause screen steers, and is no pointer', async () => {
  const player = await play({ hasTouch: true });
  const { touch } = await touchScreen(player);
  await player.press('Escape');
  await touch('touchStart', -700, 200);
  await player.read(() => window.game.scene.keys.Pause.back());
  await player.reach('Game');
  await touch('touchMove', -450, 200);
  await player.until(() => window.game.scene.keys.Game.actions.held('right'));
  expect([await player.read(() => window.pointer().buttons), player.errors]).toEqual([0, []]);
  await touch('touchEnd');
  await player.until(() => !window.game.scene.keys.Game.actions.held('right'));
});

test('a stylus leaves the touch controls up', async () => {
  const player = await play({ hasTouch: true });
  const { touch, pen } = await touchScreen(player);
  await touch('touchStart', 200, -200);
  await touch('touchEnd');
  await pen('mousePressed', 200, -200);
  await pen('mouseReleased', 200, -200);
  await player.step();
  expect(await player.read(() => window.game.scene.keys.Overlay.touch.visible)).toBe(true);
});

test('a phone that will not turn can play anyway', async () => {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
  const { port } = new URL(host.pageUrl('game'));
  const player = await Player.open(page, `http://localhost:${port}/html/game/index.html`);
  await player.step();
  const { x, y } = await page.getByText('Play anyway').boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await player.until(() => document.body.innerText === '');
  await player.startLevel();
  await player.step(500);
  expect(await player.read(() => window.active())).toBe('Game');
});
