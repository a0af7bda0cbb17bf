import { resolve } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { launchChromium } from './launch.ts';
import { virtualDisplay } from './player.ts';

const bundle = (phaser) =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^phaser$/, replacement: resolve(`node_modules/${phaser}/dist/phaser.min.js`) },
      ],
    },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'tests/services/display/page.ts', formats: ['iife'], name: 'page' },
    },
  });
const browser = await launchChromium();
afterAll(() => browser.close());

async function open([{ output }]) {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await page.setContent('<body style="margin: 0"><div id="stage" style="overflow: hidden">');
  await page.evaluate(virtualDisplay);
  await page.addScriptTag({ content: `paint = true; ${output[0].code}` });
  return page;
}

const resize = (page, width, height) =>
  page.$eval('#stage', ({ style }, size) => void Object.assign(style, size), {
    width: `${width}px`,
    height: `${height}px`,
  });

async function start(page, ...args) {
  await page.evaluate(async (args) => {
    const frames = setInterval(() => window.step(1));
    await window.start(...args);
    clearInterval(frames);
  }, args);
}

const decode = (url) => sharp(Buffer.from(url.split(',')[1], 'base64')).removeAlpha();
const picture = async (page) => decode(await page.evaluate(() => window.picture()));
const shrink = (image) => image.resize(80, 45).raw().toBuffer();
const furthest = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);

const pairs = {};
for (const phaser of ['phaser', 'phaser4']) {
  const built = await bundle(phaser);
  pairs[phaser] = [await open(built), await open(built)];
  await resize(pairs[phaser][0], 320, 180);
}
const [, page] = pairs.phaser;

const ANYWHERE = [
  'a geometry mask',
  'a render texture',
  'several cameras',
  'a fade',
  "a text's shadow",
  'cropped text',
  'right-to-left text',
  'changed text in a container',
];
const WEBGL_ONLY = [
  'a bitmap mask',
  "a camera's post-FX",
  "an object's post-FX",
  'pre-FX',
  'lights',
  'a shader',
];

describe.each([
  ['WEBGL', 'phaser', [...ANYWHERE, ...WEBGL_ONLY]],
  ['CANVAS', 'phaser', ANYWHERE],
  ['WEBGL', 'phaser4', [...ANYWHERE.slice(1), 'a mask filter', "a camera's filter", 'lighting']],
])('%s, on %s', (renderer, phaser, features) => {
  const [stock, page] = pairs[phaser];

  test.each(features)('%s is where stock Phaser draws it, large or small', async (name) => {
    await start(stock, name, renderer);
    const expected = await shrink(await picture(stock));
    expect(Math.max(...expected)).toBeGreaterThan(100);
    await resize(page, 400, 225);
    await start(page, name, renderer, {});
    for (const width of [400, 120]) {
      await resize(page, width, 225);
      await page.evaluate(() => void window.game.scale.refresh());
      const seen = await picture(page);
      expect((await seen.metadata()).width).toBe(2 * width);
      expect(furthest(await shrink(seen), expected)).toBeLessThan(70);
    }
  });

  test('snapshots are in the pixels of the game', async () => {
    await resize(page, 480, 270);
    await start(page, 'block', renderer, {});
    const take = (method, ...args) =>
      page.evaluate(
        ([method, args]) =>
          new Promise((resolve) => {
            window.game.renderer[method](...args, (shot) => resolve(shot.src ?? shot.rgba));
            window.step(1);
          }),
        [method, args],
      );
    expect(await take('snapshotPixel', 190, 110)).toBe('rgba(0,255,0,1)');
    expect(await decode(await take('snapshot')).metadata()).toMatchObject({ width: 320 });
    const area = decode(await take('snapshotArea', 120, 60, 40, 30));
    expect(await area.raw().toBuffer()).toEqual(Buffer.alloc(40 * 30 * 3, 255));
  });

  test('8 px text is sharp, and measures what it does in stock Phaser', async () => {
    const measure = () =>
      page.evaluate(() => {
        const { thing, physics } = window.scene;
        const { body } = physics.add.existing(thing.setText('Back'));
        window.step(50);
        return [thing.width, thing.height, thing.frame.width, body.setSize().width];
      });
    await resize(page, 640, 360);
    // In a smear, hardly any of the ink is at full strength.
    const solid = async () => {
      const ink = (await (await picture(page)).raw().toBuffer()).filter((value) => value > 0);
      return ink.filter((value) => value > 220).length / ink.length;
    };
    await start(page, 'text', renderer, undefined, true);
    expect(await solid()).toBeLessThan(0.1);
    const size = await measure();
    await start(page, 'text', renderer, {}, true);
    expect(await solid()).toBeGreaterThan(0.3);
    expect(await measure()).toEqual(size);
  });

  test.each([
    ['glides', false, [480, 481, 482, 483, 484]],
    // Phaser 3 rounds down, and 4 to the nearest.
    ['snaps', true, phaser === 'phaser' ? [480, 480, 480, 480, 484] : [480, 480, 484, 484, 484]],
  ])('pixel art %s, with hard edges', async (_name, snap, expected) => {
    await resize(page, 640, 360);
    await start(page, 'block', renderer, { snap }, true);
    const edges = [];
    for (let quarter = 0; quarter <= 4; quarter++) {
      await page.evaluate((x) => void window.scene.thing.setX(x), 160 + quarter / 4);
      const line = (await picture(page)).extract({ left: 0, top: 300, width: 1280, height: 1 });
      const red = await line.extractChannel(0).raw().toBuffer();
      expect([new Set(red).size, red.filter(Boolean).length]).toEqual([2, 160]);
      edges.push(red.indexOf(255));
    }
    expect(edges).toEqual(expected);
  });
});

test.each([false, true])('a followed sprite holds still at 144 Hz, with snap: %s', async (snap) => {
  await resize(page, 320, 180);
  await start(page, 'walker', 'WEBGL', { snap }, true);
  const [pictures, moved] = await page.evaluate(() => {
    window.paint = false;
    window.step(3000);
    window.paint = true;
    const frames = Array.from({ length: 20 }, () => {
      window.step(1, 144);
      return window.game.canvas.toDataURL();
    });
    return [new Set(frames).size, window.scene.cameras.main.scrollX];
  });
  expect(pictures).toBe(1);
  expect(moved).toBeGreaterThan(200);
});

test('the picture is the same after a lost context, with a resize in between', async () => {
  await resize(page, 480, 270);
  await start(page, 'lights', 'WEBGL', {});
  await page.evaluate(() => void window.scene.add.text(20, 140, 'Paused'));
  const before = await (await picture(page)).raw().toBuffer();
  for (const [order, event, width] of [
    ['loseContext', 'losewebgl', 300],
    ['restoreContext', 'restorewebgl', 480],
  ]) {
    await resize(page, width, 270);
    await page.evaluate(
      async ([order, event]) => {
        const { renderer } = window.game;
        window.loser ??= renderer.gl.getExtension('WEBGL_lose_context');
        await new Promise((done) => renderer.once(event, done) && window.loser[order]());
        window.step(600);
      },
      [order, event],
    );
  }
  expect(furthest(await (await picture(page)).raw().toBuffer(), before)).toBe(0);
});

test.each([
  ['a smooth game has the pixels of the display', 500, {}, false, [1000, 500, 'auto']],
  ['never under half of its own', 50, {}, false, [160, 50, 'auto']],
  ['never over the cap', 2400, {}, false, [3840, 2400, 'auto']],
  ['or a lower one', 500, { maxPixels: 640 * 360 }, false, [640, 500, 'auto']],
  ['pixel art at a whole scale is not smoothed', 480, {}, true, [960, 480, 'pixelated']],
  ['at a fraction it is drawn the next size up', 500, {}, true, [1280, 500, 'auto']],
  ['the strict look leaves a border instead', 500, { snap: true }, true, [960, 480, 'pixelated']],
  ['but shrinks where it cannot fit', 100, { snap: true }, true, [320, 100, 'auto']],
])('%s', async (_name, width, options, pixelArt, expected) => {
  await resize(page, width, 2000);
  await start(page, 'block', 'CANVAS', options, pixelArt);
  const seen = await page.$eval('canvas', (canvas) => [
    Number(canvas.getAttribute('width')),
    canvas.clientWidth,
    getComputedStyle(canvas).imageRendering,
  ]);
  expect(seen).toEqual(expected);
  // As on stock Phaser, whose games lay themselves out by it.
  expect(
    await page.evaluate(() => [window.scene.sys.canvas.width, window.game.canvas.height]),
  ).toEqual([320, 180]);
});

test("the canvas fits when a phone's turn is announced after the page has changed size", async () => {
  await resize(page, 390, 844);
  await start(page, 'block', 'CANVAS', {});
  await resize(page, 844, 360);
  const width = await page.evaluate(() => {
    screen.orientation.dispatchEvent(new Event('change'));
    window.dispatchEvent(new Event('resize'));
    window.step(1000);
    return window.game.canvas.clientWidth;
  });
  expect(width).toBe(640);
});
