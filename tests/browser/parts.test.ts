// What only a browser can show of the parts: the clipping of a list, a real input, and the accessibility tree.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { phaser } from '../../tools/vite/phaser.ts';
import { launchChromium } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const SIZE = { width: 390, height: 844 };
const FRAME = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48">
  <path d="M8 0h32l8 8v32l-8 8H8l-8-8V8z" fill="#c98f3c"/><path d="M10 5h28l5 5v28l-5 5H10l-5-5V10z" fill="#3b2414"/></svg>`;

const project = copyProject();
copyFileSync('tests/services/ui/parts/shop.ts', join(project.root, 'src/main.ts'));
writeFileSync(join(project.root, 'public/assets/images/frame.svg'), FRAME);

const games = {};
let modules;
for (const name of ['phaser', 'phaser4']) {
  const plugins = [phaser({ matter: false, phaser: name })];
  const { output } = await build({
    root: project.root,
    logLevel: 'silent',
    plugins,
    build: { write: false, minify: false },
  });
  modules = output.flatMap((file) => Object.keys(file.modules ?? {}));
  games[name] = new Map(
    output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]),
  );
}
const [host, browser] = [await hostGames(games), await launchChromium()];
afterAll(() => Promise.all([browser.close(), host.close(), project.remove()]));

async function open(name, prepare = () => {}) {
  const page = await browser.newPage({
    viewport: SIZE,
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });
  await page.addInitScript(prepare);
  // On a phone, itch.io gives the game the whole page.
  const [, gameUrl] = /<iframe src="(.*?)"/.exec(await (await fetch(host.pageUrl(name))).text());
  const player = await Player.open(page, gameUrl);
  await player.step();
  return player;
}

/** Where a point of the layout, which is 1160 wide, is on the page. */
const at = (x, y) => [
  SIZE.width / 2 + (x * SIZE.width) / 1160,
  SIZE.height / 2 + (y * SIZE.width) / 1160,
];

async function look(player) {
  await player.read(() => {
    window.paint = true;
    window.step(1);
  });
  const picture = await player.page.screenshot({ scale: 'css' });
  const pixels = await sharp(picture).removeAlpha().raw().toBuffer();
  return (x, y) => {
    const [column, row] = at(x, y).map(Math.round);
    return pixels.readUIntBE(3 * (row * SIZE.width + column), 3);
  };
}

const withFrame = () => (window.theme = { panel: { image: 'frame', corner: 12, scale: 3 } });
function withFrameOnCanvas() {
  window.theme = { panel: { image: 'frame', corner: 12, scale: 3 } };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
  };
}

test.each([
  ['phaser', 'WebGL', withFrame],
  ['phaser', 'Canvas', withFrameOnCanvas],
  ['phaser4', 'WebGL', withFrame],
  ['phaser4', 'Canvas', withFrameOnCanvas],
])(
  "on %s with %s, a list is cut at its edges, on the theme's picture",
  async (name, renderer, prepare) => {
    const player = await open(name, prepare);
    await player.page.mouse.move(...at(0, 0));
    await player.page.mouse.wheel(0, 400);
    await player.until(() => window.game.scene.keys.Intro.list.scrollY > 0);
    const colorAt = await look(player);
    const colors = [-572, -520, -480, 480, 520, 572].map((y) => colorAt(-400, y));
    expect(colors).toEqual([0xc98f3c, 0x3b2414, 0xff0000, 0xff0000, 0x3b2414, 0xc98f3c]);
    const made = await player.read(() => [
      window.game.renderer.gl ? 'WebGL' : 'Canvas',
      'renderNodes' in window.game.renderer,
    ]);
    expect([made, player.errors]).toEqual([
      [renderer, name === 'phaser4' && renderer === 'WebGL'],
      [],
    ]);
    await player.page.close();
  },
);

describe('on a phone,', () => {
  test('a tap opens a real input over the field, and what is composed in it replays', async () => {
    const player = await open('phaser');
    const { page } = player;
    await page.touchscreen.tap(...at(0, -760));
    const box = await page.getByRole('textbox', { name: 'Your name' }).boundingBox();
    expect([box.x + box.width / 2, box.y + box.height / 2].map(Math.round)).toEqual(
      at(0, -760).map(Math.round),
    );
    await page.keyboard.type('sad wolf ');
    await page.keyboard.insertText('狼');
    await player.press('Enter');
    await page.touchscreen.tap(...at(270, -245));
    await player.step();
    await player.read(() => {
      const { replay } = window.game.scene.keys.Intro;
      void replay.play(replay.recording());
    });
    await player.step(1000);
    expect(await player.read(() => window.log)).toEqual(['sad wolf 狼', 1, 'sad wolf 狼', 1]);
    await page.close();
  });

  test('a screen reader is told what has the focus', async () => {
    const player = await open('phaser');
    await player.press('ArrowDown', 'ArrowDown');
    await player.step(600);
    expect(await player.page.locator('body').ariaSnapshot()).toMatch(
      /application "Square's Journey"[^]*status: Buy[^]*alert: Potion 0 heals/,
    );
    await player.page.close();
  });
});

test('a game that uses no effect and no ghost holds none of their code', () => {
  expect(modules.filter((id) => id.includes('/services/ui/'))).not.toEqual([]);
  expect(modules.filter((id) => /kit\/(effects|ghosts)/.test(id))).toEqual([]);
});
