// Each effect, by its pixels, on both renderers of both Phasers.
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { buildGallery } from '../kit/effects/build.ts';
import { launchChromium } from './launch.ts';
import { Player } from './player.ts';

const builds = { phaser: await buildGallery('phaser'), phaser4: await buildGallery('phaser4') };
const host = await hostGames(builds);
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), host.close()]));

const COLOURS = {
  red: (r, g, b) => r > 200 && g < 60 && b < 60,
  green: (r, g, b) => r < 60 && g > 200 && b < 60,
  blue: (r, g, b) => r < 20 && g < 20 && b > 235,
};

/** Runs `act` in the page, lets `ms` pass, and returns the box round each colour, in the game's pixels. */
async function after(player, ms, act) {
  await player.step(1500);
  await player.read(`(${act})(window.game.scene.keys.Game, window.effects), 0`);
  const picture = await player.read((ms) => {
    window.step(ms);
    window.paint = true;
    window.step(1);
    window.paint = false;
    return window.game.canvas.toDataURL();
  }, ms);
  const png = Buffer.from(picture.split(',')[1], 'base64');
  const data = await sharp(png)
    .resize(400, 300, { kernel: 'nearest' })
    .removeAlpha()
    .raw()
    .toBuffer();
  const boxOf = (isWanted) => {
    const found = Array.from({ length: 400 * 300 }, (_, n) => n).filter((n) =>
      isWanted(data[3 * n], data[3 * n + 1], data[3 * n + 2]),
    );
    const xs = [...new Set(found.map((n) => n % 400))];
    const [left, top, bottom] = [
      Math.min(...xs),
      Math.floor(found[0] / 400),
      Math.floor(found.at(-1) / 400),
    ];
    return { count: found.length, left, width: xs.length, top, bottom };
  };
  return Object.fromEntries(
    Object.entries(COLOURS).map(([name, isWanted]) => [name, boxOf(isWanted)]),
  );
}

test.each([
  ['phaser', 'webgl'],
  ['phaser', 'canvas'],
  ['phaser4', 'webgl'],
  ['phaser4', 'canvas'],
])('effects show on %s with %s', async (name, renderer) => {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const [, url] = /<iframe src="(.*?)"/.exec(await (await fetch(host.pageUrl(name))).text());
  const player = await Player.open(page, `${url}#${renderer}`, 'Game');
  expect(await player.read(() => 'gl' in window.game.renderer)).toBe(renderer === 'webgl');
  const { red: still } = await after(player, 0, () => {});

  const shaken = await after(player, 0, (scene, { shake }) =>
    shake(scene, { pixels: 20, ms: 1000 }),
  );
  expect(Math.hypot(shaken.red.left - still.left, shaken.red.top - still.top)).toBeGreaterThan(8);
  expect(shaken.red.count / still.count).toBeCloseTo(1, 1);

  const squashed = await after(player, 0, ({ box }, { squash }) =>
    squash(box, { x: 2, from: 'feet', ms: 1400 }),
  );
  expect(squashed.red.width).toBeGreaterThan(1.7 * still.width);
  expect(Math.abs(squashed.red.bottom - still.bottom)).toBeLessThanOrEqual(1);

  const flashed = await after(player, 0, ({ box }, { flash }) =>
    flash(box, { color: 0x00ff00, ms: 1000 }),
  );
  expect(flashed.green.count / still.count).toBeCloseTo(1, 1);
  expect(flashed.red.count).toBe(0);

  expect(
    (await after(player, 0, (scene, { flash }) => flash(scene, { ms: 1000 }))).blue.count,
  ).toBe(0);

  const thrown = await after(player, 150, (scene, { burst }) =>
    burst(scene, scene.box, { color: 0x00ff00, size: 10, speed: 400 }),
  );
  expect(thrown.green.bottom - thrown.green.top).toBeGreaterThan(40);

  const risen = await after(player, 300, (scene, { floatText }) =>
    floatText(scene, scene.box, '+10', { color: 0x00ff00, size: 40 }),
  );
  expect(risen.green.count).toBeGreaterThan(100);
  expect(risen.green.bottom).toBeLessThan(still.top);

  expect((await after(player, 0, () => {})).red).toEqual(still);
  const leaving = await after(player, 400, (scene, { fadeTo }) =>
    fadeTo(scene, 'Menu', {}, { ms: 700 }),
  );
  expect([leaving.blue.count, await player.read(() => window.active())]).toEqual([0, 'Game']);
  expect((await after(player, 0, () => {})).green.count).toBe(400 * 300);
  expect(player.errors).toEqual([]);
  await page.close();
});
