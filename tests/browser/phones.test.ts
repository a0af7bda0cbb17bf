import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { launchQuick } from './launch.ts';
import { Player, zip } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
project.edit('src/main.ts', 'theme: {', 'theme: { color: { background: 0x204030 },');
project.edit('src/config.ts', '{ width: 1920, height: 1080 }', '{ width: 1080, height: 1920 }');
const { output } = await build({ root: project.root, logLevel: 'silent', build: { write: false } });
const tall = new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
const host = await hostGames({ wide: zip(), tall });
const browser = await launchQuick();
afterAll(() => Promise.all([browser.close(), host.close(), project.remove()]));

/** On a phone, itch.io gives a game the whole screen. */
async function open(game, width, height, locale = 'en') {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
    locale,
  });
  const { port } = new URL(host.pageUrl(game));
  return Player.open(page, `http://localhost:${port}/html/${game}/index.html`);
}

/** What is too small, or reaches off the canvas, in CSS pixels. */
function findFaults(key) {
  const { children, cameras, scale } = window.game.scene.keys[key];
  const view = cameras.main.worldView;
  const pixels = (cameras.main.zoom * scale.displaySize.width) / scale.width;
  const all = (list) => list.flatMap((object) => [object, ...all(object.list ?? [])]);
  return all(children.list).flatMap((object) => {
    const isText = object.visible && object.text;
    if (!isText && !object.input) return [];
    const { left, right, top, bottom } = object.getBounds();
    const size = isText
      ? parseFloat(object.style.fontSize) * object.scaleX
      : object.height / (object.rowCount ?? 1);
    const isCut = left < view.left || right > view.right || top < view.top || bottom > view.bottom;
    const isSmall = size * pixels < (isText ? 14 : 44) - 0.05;
    return isCut || isSmall
      ? `${key}: ${object.text ?? object.type} is ${isCut ? 'cut' : size * pixels}`
      : [];
  });
}

test.each([
  ['wide', 844, 390, 'en'],
  ['wide', 568, 320, 'ru'],
  ['tall', 390, 844, 'ru'],
  ['tall', 320, 568, 'en'],
])('a %s game at %i×%i in %s has targets of 44 px and text of 14', async (...phone) => {
  const player = await open(...phone);
  const faults = [];
  for (const key of 'Intro Menu Levels Settings Controls Pause Complete Ending Credits'.split(
    ' ',
  )) {
    await player.read((key) => void window.game.scene.keys[window.active()].go(key), key);
    await player.step(1200);
    faults.push(...(await player.read(findFaults, key)));
  }
  expect([faults, player.errors]).toEqual([[], []]);
  await player.page.close();
});

test('held the wrong way, the game pauses and says so, and a tap does nothing', async () => {
  const player = await open('wide', 844, 390);
  const { page } = player;
  const shown = () => player.read(() => document.body.innerText);
  expect(
    await player.read(() => window.game.scene.keys.Intro.children.list.map(({ text }) => text)),
  ).toContain('Tap to start');
  await page.touchscreen.tap(400, 200);
  await player.reach('Menu');
  await player.startLevel();
  await page.setViewportSize({ width: 390, height: 844 });
  await player.reach('Pause');
  expect(await shown()).toContain('Turn your phone');
  for (let y = 330; y < 520; y += 20) {
    await page.touchscreen.tap(195, y);
    await player.step(50);
  }
  expect(await player.read(() => window.active())).toBe('Pause');

  await page.setViewportSize({ width: 844, height: 390 });
  await player.until(() => window.game.scale.displaySize.height > 380);
  // All that is left in the page is what screen readers are told.
  expect([await shown(), await player.read(findFaults, 'Pause')]).toEqual(['Resume', []]);
});

test("the bars have the theme's background, and a field has the keys until the game is tapped", async () => {
  const player = await open('tall', 390, 844);
  const { page } = player;
  const bars = () => getComputedStyle(document.elementFromPoint(5, 5)).backgroundColor;
  expect(await player.read(bars)).toBe('rgb(32, 64, 48)');
  // Chromium drops what only Safari knows, so this reads the page as it was built.
  expect(`${tall.get('index.html')}`).toMatch(
    /#stage\s*{[^}]*-webkit-user-select:\s*none[^}]*-webkit-touch-callout:\s*none/,
  );

  await player.startLevel();
  await player.read(() => {
    const field = Object.assign(document.createElement('div'), { contentEditable: true });
    field.style.cssText = 'position: fixed; inset: 0 0 auto; height: 40px';
    document.querySelector('#stage').append(field);
  });
  const rights = () => window.game.scene.keys.Game.controls.state.get('right').presses;
  for (const leave of [() => page.touchscreen.tap(300, 300), () => page.mouse.click(300, 300)]) {
    const before = await player.read(rights);
    await page.locator('[contenteditable]').clear();
    await page.keyboard.type('sad wolf');
    await page.setViewportSize({ width: 390, height: 340 });
    await player.step();
    expect(await player.read(() => [document.body.innerText.trim(), window.active()])).toEqual([
      'sad wolf',
      'Game',
    ]);
    await page.setViewportSize({ width: 390, height: 844 });
    await player.until(() => window.game.scale.displaySize.width > 380);
    await leave();
    await player.press('d');
    expect(await player.read(rights)).toBe(before + 1);
  }
  await page.close();
});

/** The texts and buttons of the Lab's page that run into each other, into its knobs, or off the canvas. */
function findOverlaps() {
  const { children, cameras, scale } = window.game.scene.keys.Lab;
  const view = cameras.main.worldView;
  const panel = document.querySelector('.lil-gui').getBoundingClientRect();
  const inLayout = (y) => cameras.main.getWorldPoint(0, scale.transformY(y)).y;
  const parts = children.list.filter(({ visible, text, input }) => visible && (text || input));
  const boxes = [
    ...parts.map((part) => [part.text ?? 'a button', part.getBounds()]),
    [
      'the knobs',
      { left: -730, right: 730, top: inLayout(panel.top), bottom: inLayout(panel.bottom) },
    ],
  ];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap(([name, box], i) => [
    ...boxes.slice(0, i).flatMap(([other, its]) => (meet(box, its) ? `${name} / ${other}` : [])),
    ...(box.left < view.left || box.right > view.right || box.bottom > view.bottom ? [name] : []),
  ]);
}

test.each([
  [740, 280, 'en'],
  [667, 300, 'ru'],
])('no page of the Loop Lab overlaps itself at %i×%i in %s', async (...phone) => {
  const player = await open('wide', ...phone);
  await player.press('Enter');
  await player.reach('Menu');
  await player.read(
    () =>
      void window
        .menu()
        .items.find(({ label }) => /Lab|Лаб/.test(label))
        .choose(),
  );
  await player.until(() => window.game.scene.isActive('Lab'));
  for (let page = 0; page < 5; page++) {
    await player.press('Enter');
    await player.step(4000);
    expect(await player.read(findOverlaps)).toEqual([]);
    await player.press('ArrowRight');
  }
  await player.page.close();
});
