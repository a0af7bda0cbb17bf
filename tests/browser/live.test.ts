import { readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { createServer } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { assets } from '../../tools/assets/index.ts';
import { map, picture, project, svg, tileset, wav } from '../tools/assets/project.ts';
import { launchChromium } from './launch.ts';

// Boots, loads the first level, and puts what it got in `window.shown`.
const GAME = `
import Phaser from 'phaser';
import { finishAssets, font, levelNames, queueAssets } from '${resolve('src/systems')}/services/assets';
sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
const scene = {
  preload() {
    queueAssets(this);
    this.load.json('level', 'assets/levels/' + levelNames[0] + '.json');
  },
  create() {
    try { finishAssets(this); } catch (error) { return (window.shown = { error: error.message }); }
    const level = this.cache.json.get('level');
    const tiles = level.tilesets[0];
    const width = (fontFamily) => this.add.text(0, 0, 'Wilma', { fontFamily }).width;
    const colour = (key) => this.textures.getPixel(4, 4, key).rgba;
    const images = this.textures.getTextureKeys().filter((key) => this.textures.get(key).source[0].image.src);
    const usesFont = width(font('Start 2P (é)')) !== width(font('none'));
    this.load.image('tiles', 'assets/levels/' + tiles.image).start();
    this.load.once('complete', () => (window.shown = {
      levelNames, usesFont,
      cells: level.layers[0].data,
      tileset: tiles.name,
      tiles: colour('tiles'),
      images: Object.fromEntries(images.map((key) => [key, colour(key)])),
      sounds: this.cache.audio.getKeys(),
      loads: Number(sessionStorage.loads),
    }));
  },
};
new Phaser.Game({ type: Phaser.CANVAS, width: 64, height: 64, scene });`;

// Draws one image, and takes saved files in without a reload.
const swappingGame = (renderer) => `
import Phaser from 'phaser';
import { queueAssets } from '${resolve('src/systems')}/services/assets';
import { swapSavedAssets } from '${resolve('src/systems')}/app/debug/swap';
import { loadedLevel, preloadLevel } from '${resolve('src/systems')}/kit/levels/load';
const loads = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
const scene = {
  preload() { queueAssets(this); preloadLevel(this, '1'); },
  create() {
    this.add.image(4, 4, 'gem #1');
    this.cells = loadedLevel(this, '1').layers[0].data;
    this.swapper ??= [swapSavedAssets(this.game, () => this.scene.restart())];
  },
  update() {
    const { cells, renderer } = this;
    renderer.snapshotPixel(4, 4, ({ r, b }) => (window.shown = { cells, loads, r, b }));
  },
};
new Phaser.Game({ type: Phaser.${renderer}, width: 8, height: 8, scene });`;

const [RED, BLUE] = ['rgba(255,0,0,1)', 'rgba(0,0,255,1)'];
const level = {
  'levels/1.tmx': map(),
  'levels/tiles.tsx': tileset(),
  'levels/tiles.png': await picture(16, 8),
};

let browser;
beforeAll(async () => {
  browser = await launchChromium();
  return () => browser.close();
});

async function open(files) {
  const game = project({
    '../../index.html': '<script type="module" src="/src/main.js"></script>',
    '../../src/main.js': GAME,
    ...level,
    ...files,
  });
  const server = await createServer({
    appType: 'mpa',
    root: game.root,
    cacheDir: game.cacheDir,
    configFile: false,
    logLevel: 'silent',
    plugins: [assets()],
    server: { port: 0, host: '127.0.0.1' },
  });
  const warnings = [];
  server.config.logger.warn = (warning) => warnings.push(warning);
  await server.listen();
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(() => server.close()));
  await page.goto(server.resolvedUrls.local[0]);
  const overlay = () => page.locator('vite-error-overlay .message-body').allTextContents();
  return {
    ...game,
    page,
    warnings,
    shown: () => expect.poll(() => page.evaluate('window.shown')),
    overlay: () => expect.poll(async () => (await overlay()).join()),
  };
}

test('images, sounds and fonts load under any name', async () => {
  const { shown } = await open({
    'images/50% #1 + e\u0301.PNG': await picture(8, 8),
    'images/宝石 & co.svg': svg('viewBox="0 0 8 8"', 'blue'),
    'images/sheet.8x8.svg': svg('viewBox="0 0 16 8"', 'blue'),
    'audio/sfx/Coin #2.WAV': wav(),
    'fonts/Start 2P (é).woff2': readFileSync(
      'node_modules/@fontsource/rubik/files/rubik-latin-900-normal.woff2',
    ),
  });
  await shown().toMatchObject({
    images: { '50% #1 + \u00e9': RED, '宝石 & co': BLUE, sheet: BLUE },
    sounds: ['Coin #2'],
    usesFont: true,
  });
});

test('a variable font has every weight', async () => {
  const { page, shown } = await open({
    'fonts/Rubik.woff2': readFileSync(
      'node_modules/@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2',
    ),
  });
  await shown().toHaveProperty('images');
  const widths = await page.evaluate(() => {
    const context = document.createElement('canvas').getContext('2d');
    return [300, 500, 700, 900].map((weight) => {
      context.font = `${weight} 40px Rubik`;
      return context.measureText('Wilma').width;
    });
  });
  for (const n of [1, 2, 3]) expect(widths[n]).toBeGreaterThan(widths[n - 1]);
});

test('a font that the browser cannot decode is named at boot', async () => {
  const { shown } = await open({ 'fonts/b.ttf': 'noise' });
  await shown().toEqual({ error: 'assets/fonts/b.ttf would not decode' });
});

test('a sound that will not decode stops nothing, and the terminal names it', async () => {
  const { shown, warnings } = await open({ 'audio/sfx/a.ogg': 'noise' });
  await shown().toMatchObject({ sounds: ['a'] });
  await expect
    .poll(() => warnings)
    .toContain('assets/audio/sfx/a.ogg is missing or would not decode.');
});

test('each saved, new, renamed or deleted file reloads the page once', async () => {
  const { shown, save, path } = await open({});
  await shown().toMatchObject({ cells: [1, 2], tiles: RED, usesFont: false, loads: 1 });

  save('levels/1.tmx', map('2,2'));
  await shown().toMatchObject({ cells: [2, 2], loads: 2 });

  save('levels/1.tmx.Xy12Zq', map('2,1')); // as Tiled saves
  renameSync(path('levels/1.tmx.Xy12Zq'), path('levels/1.tmx'));
  await shown().toMatchObject({ cells: [2, 1], loads: 3 });

  save('levels/tiles.png', await picture(16, 8, 'blue'));
  await shown().toMatchObject({ tiles: BLUE, loads: 4 });

  save('images/new/gem.png', await picture(8, 8));
  await shown().toMatchObject({ images: { gem: RED }, loads: 5 });

  save('images/new/gem.png', await picture(8, 8, 'blue'));
  await shown().toMatchObject({ images: { gem: BLUE }, loads: 6 });

  save('levels/2.tmx', map());
  await shown().toMatchObject({ levelNames: ['1', '2'], loads: 7 });

  save('levels/game.tiled-session', '{}');
  save('levels/2.tmx', map('2,2')); // not the level on screen
  await new Promise((done) => setTimeout(done, 500));
  rmSync(path('levels/1.tmx'));
  await shown().toMatchObject({ levelNames: ['2'], cells: [2, 2], loads: 8 });
});

test.each(['WEBGL', 'CANVAS'])(
  '%s takes in a saved level or image with no reload',
  async (type) => {
    const { shown, save } = await open({
      '../../src/main.js': swappingGame(type),
      '../../src/systems/app/debug/swap.ts': readFileSync('src/systems/app/debug/swap.ts'),
      'images/gem #1.svg': svg('viewBox="0 0 8 8"'),
    });
    await shown().toEqual({ cells: [1, 2], r: 255, b: 0, loads: 1 });

    save('levels/1.tmx', map('2,2'));
    await shown().toEqual({ cells: [2, 2], r: 255, b: 0, loads: 1 });

    save('images/gem #1.svg', svg('viewBox="0 0 8 8"', 'blue'));
    await shown().toEqual({ cells: [2, 2], r: 0, b: 255, loads: 1 });

    save('images/gem #1.svg', svg('viewBox="0 0 16 16"')); // a new size needs the reload
    await shown().toEqual({ cells: [2, 2], r: 255, b: 0, loads: 2 });
  },
);

test('Phaser is served without its comments and source map', async () => {
  const { shown, page } = await open({});
  await shown().toBeDefined();
  const fetches = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  );
  const { decodedBodySize } = fetches.find(({ name }) => name.includes('phaser'));
  expect(decodedBodySize).toBeGreaterThan(1e6);
  expect(decodedBodySize).toBeLessThan(4e6);
});

test('a tileset outside the project is watched, and waited for', async () => {
  const outside = '../../../art/tiles.tsx';
  const { shown, overlay, save } = await open({
    'levels/1.tmx': map('1,2', `../${outside}`),
    '../../../art/tiles.png': level['levels/tiles.png'],
  });
  await overlay().toContain('tiles.tsx');
  save(outside, tileset());
  await shown().toMatchObject({ tileset: 'tiles' });
  save(outside, tileset().replace('"tiles"', '"renamed"'));
  await shown().toMatchObject({ tileset: 'renamed' });
});

test('a bad file shows in the overlay, at the start or later, until it is mended', async () => {
  const { shown, overlay, save, page } = await open({ 'data/a&lt.json': '{' });
  await overlay().toContain('data/a&lt.json is cut short');
  await page.reload();
  await overlay().toContain('data/a&lt.json is cut short');

  save('levels/1.tmx', map().slice(0, -20));
  save('data/a&lt.json', '{}');
  await overlay().toContain('1.tmx');

  save('levels/1.tmx', map());
  await overlay().toBe('');
  await shown().toMatchObject({ cells: [1, 2] });

  save('levels/1.tmx', map('1,99'));
  await overlay().toContain('99');
  save('levels/1.tmx', map());
  await overlay().toBe('');
});
