import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { build } from 'vite';
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium } from './launch.ts';
import { Player, zip } from './player.ts';
import { copyProject } from './project.ts';

const TITLE = '</title><b>"Куб" & co';

const project = copyProject();
project.edit('src/config.ts', 'PIXEL_ART = false', 'PIXEL_ART = true');
project.edit('src/config.ts', 'MATTER = false', 'MATTER = true');
project.edit('src/config.ts', /TITLE = .*/, `TITLE = ${JSON.stringify(TITLE)};`);
project.edit('src/config.ts', /$/, 'Object.assign(globalThis, { earlySin: Math.sin });');
const { output } = await build({ root: project.root, logLevel: 'silent', build: { write: false } });
const host = await hostGames({
  game: new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)])),
});
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), host.close(), project.remove()]));

const player = await Player.open(await browser.newPage(), host.pageUrl('game'));
await player.click(0, 0);
await player.click(0, (await player.item('Play')).y);
await player.reach('Game');

test('the title stays text', async () => {
  expect(await player.read(() => document.title)).toBe(TITLE);
});

test("the game's first module already has portable maths", async () => {
  const source = await player.read(() => window.earlySin === Math.sin && `${Math.sin}`);
  expect(source).toMatch(/^(?!.*native code)./);
});

test('PIXEL_ART gives a small canvas, drawn at a whole scale, with the same game on it', async () => {
  await player.page.keyboard.down('d');
  await player.step(1000);
  const seen = await player.read(() => {
    const { canvas, scale, scene } = window.game;
    return [
      scale.width,
      scale.height,
      canvas.getAttribute('width') / scale.width,
      scene.keys.Game.gems.found,
    ];
  });
  expect(seen).toEqual([640, 360, 2, 1]);
});

test('MATTER puts Matter in every scene, on simulation time', async () => {
  const fall = () =>
    player.read(() => {
      const { matter, loop } = window.game.scene.keys.Game;
      const ball = matter.add.circle(0, 0, 5);
      loop.advance(30);
      return ball.position.y;
    });
  const first = await fall();
  expect(first).toBeGreaterThan(50);
  expect(await fall()).toBe(first);
  expect(player.errors).toEqual([]);
});

test('a pixel-art game carries the pixel typeface and its licence, and the demo does not', () => {
  const notices = output.find(({ fileName }) => fileName === 'licenses.txt').source;
  expect(notices).toMatch(/## @fontsource\/tiny5.*SIL OPEN FONT LICENSE/s);
  expect(output.some(({ fileName }) => /tiny5.*woff2$/.test(fileName))).toBe(true);
  const mentions = [...zip()].filter((file) => /tiny5/i.test(file[0] + Buffer.from(file[1])));
  expect(mentions.map(([name]) => name)).toEqual([]);
});

test.each(['en', 'ru'])(
  "the stock screens are drawn on the art's pixels, in %s",
  async (locale) => {
    const player = await Player.open(await browser.newPage({ locale }), host.pageUrl('game'));
    for (const key of [
      'Settings',
      'Controls',
      'Credits',
      'Levels',
      'Complete',
      'Ending',
      'Pause',
    ]) {
      await player.read(
        (key) => void window.game.scene.keys[window.active()].scene.start(key),
        key,
      );
      await player.reach(key);
      await player.step(400);
      const url = await player.read(() => {
        window.paint = true;
        window.step(1);
        window.paint = false;
        return window.game.canvas.toDataURL();
      });
      const picture = await sharp(Buffer.from(url.split(',')[1], 'base64'))
        .ensureAlpha()
        .raw()
        .toBuffer();
      const pixels = new Uint32Array(new Uint8Array(picture).buffer);
      // Each of the art's pixels is two by two, in a picture 1280 wide.
      const strays = pixels.filter(
        (it, i) => it !== pixels[i - (i % 2) - 1280 * (Math.floor(i / 1280) % 2)],
      );
      expect([key, strays.length, new Set(pixels).size > 4]).toEqual([key, 0, true]);
    }
    await player.page.close();
  },
);
