// Holds levels against Tiled itself, and against LDtk's lists of tiles.
//
// `TILED_MAPS=folder npx vitest run --project browser levels` also compares the .tmx maps in a folder
// with Tiled's own export and with tmxrasterizer's picture. Image sub-rectangles need Tiled 1.9 or
// later for that. LDTK_PROJECTS does the same for a folder's projects, and SHOTS keeps the pictures.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { unzipSync } from 'node:zlib';
import sharp from 'sharp';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { convertLevel, ldtkLevelNames } from '../../tools/levels/index.ts';
import { paint } from '../tools/ldtk/paint.ts';
import { intGrid, ldtk, level, tile, tiles } from '../tools/ldtk/projects.ts';
import {
  DIAGONAL,
  EXTERNAL,
  grid,
  HEX_120,
  layer,
  objects,
  pattern,
  png,
  project,
  tmx,
  X,
  Y,
} from '../tools/tiled/maps.ts';
import { launchChromium, launchFirefox } from './launch.ts';

/** A pixel differs if a channel is out by more than this, of 255. */
const CHANNEL_TOLERANCE = 8;
/** Objects that are turned, stretched or between pixels are sampled a little differently. */
const SHARE_TOLERANCE = 0.01;

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
const hasTiled = ['tiled', 'tmxrasterizer'].every((it) => !spawnSync(it, ['-v'], { env }).error);
if (!hasTiled) console.warn('Tiled is not on PATH, so levels are NOT compared with it.');

const served = new Map();
const server = createServer((request, response) => {
  response.statusCode = served.has(request.url) ? 200 : 404;
  response.end(served.get(request.url));
});
let page, game;

beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      lib: { entry: 'src/systems/kit/levels/index.ts', name: 'levels', formats: ['iife'] },
      rolldownOptions: { external: ['phaser'], output: { globals: { phaser: 'Phaser' } } },
    },
  });
  served.set(
    '/',
    '<!doctype html><script src="phaser.js"></script><script src="levels.js"></script>',
  );
  served.set('/phaser.js', readFileSync('node_modules/phaser/dist/phaser-arcade-physics.min.js'));
  served.set('/levels.js', output[0].code);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  game = await project();
  game.write(
    'tilesets/tall.png',
    await png(29, 45, (x, y) => ((x + y) % 7 ? pattern(x, y) : [255, 0, 255, 255])),
  );
});

afterAll(() => {
  server.close();
  game?.remove();
});

async function serve(file, identifier) {
  const { json, images } = await convertLevel(file, game.assets, identifier);
  served.set('/assets/levels/map.json', json);
  for (const [name, bytes] of images) served.set(`/assets/levels/${name}`, bytes);
  return JSON.parse(json);
}

/** Draws the served level on black or its own `background`, once for each view, and returns the pixels. */
async function draw(options) {
  const urls = await page.evaluate(
    ({ renderer, width, height, meter, views, smooth, background }) =>
      new Promise((resolve, reject) => {
        window.onerror = reject;
        const game = new Phaser.Game({
          type: Phaser[renderer],
          width,
          height,
          antialias: smooth,
          banner: false,
          audio: { noAudio: true },
          scene: {
            preload() {
              levels.preloadLevel(this, 'map');
            },
            create() {
              levels.buildLevel(this, 'map', meter);
              const camera = this.cameras.main.setRoundPixels(false);
              if (!background) camera.setBackgroundColor(0);
              setTimeout(() => {
                const shots = views.map(({ x, y, zoom = 1 }) => {
                  camera.setZoom(zoom).centerOn(x, y);
                  game.step(0, 0);
                  return game.canvas.toDataURL();
                });
                game.destroy(true);
                game.step(0, 0);
                resolve(shots);
              });
              game.loop.stop();
            },
          },
        });
      }),
    options,
  );
  return urls.map((url) => sharp(Buffer.from(url.split(',')[1], 'base64')).removeAlpha());
}

const leaves = (layers) => layers.flatMap((it) => (it.layers ? leaves(it.layers) : it));

/** Every cell that holds a tile, by layer and position, and every object's tile. */
const tileData = (map) =>
  leaves(map.layers).map((it) => {
    if (it.objects) return it.objects.map(({ id, gid }) => [id, gid]);
    const cells = (it.chunks ?? (it.data ? [it] : [])).flatMap(({ x, y, width, data }) => {
      if (typeof data === 'string') {
        const bytes = Buffer.from(data, 'base64');
        data = [
          ...new Uint32Array(Uint8Array.from(it.compression ? unzipSync(bytes) : bytes).buffer),
        ];
      }
      const where = (i) => `${x + (i % width)},${y + Math.floor(i / width)}`;
      return data.flatMap((cell, i) => (cell ? [[where(i), cell & ~HEX_120]] : []));
    });
    return Object.fromEntries(cells);
  });

async function compare(file, renderer, corner = { x: 0, y: 0 }) {
  const [exported, picture] = ['tiled.json', 'tiled.png'].map((it) => path.join(game.assets, it));
  const run = (command, ...args) => execFileSync(command, args, { env, stdio: 'pipe' });
  run('tiled', '--embed-tilesets', '--detach-templates', '--export-map', 'json', file, exported);
  const theirs = JSON.parse(readFileSync(exported, 'utf8'));
  const ours = await serve(file);
  expect(tileData(ours)).toEqual(tileData(theirs));

  // tmxrasterizer outlines shapes, which a game does not draw.
  for (const it of leaves(theirs.layers)) it.objects &&= it.objects.filter(({ gid }) => gid);
  writeFileSync(exported, JSON.stringify(theirs));
  run('tmxrasterizer', '--no-smoothing', exported, picture);
  return differenceFrom(readFileSync(picture), ours, { renderer, corner });
}

/** The share of pixels in which the served level differs from a picture of it. */
async function differenceFrom(picture, ours, { corner = { x: 0, y: 0 }, ...options }) {
  const reference = await sharp(picture).flatten().raw().toBuffer({ resolveWithObject: true });
  const { info } = reference;
  // On a canvas of odd size, Phaser's camera draws half a pixel off.
  const [width, height] = [info.width, info.height].map((it) => it + (it % 2));

  // The picture ignores parallax, which moves nothing while the view is on the parallax origin.
  ours.plan.parallaxOrigin = { x: corner.x + width / 2, y: corner.y + height / 2 };
  served.set('/assets/levels/map.json', JSON.stringify(ours));
  const views = [ours.plan.parallaxOrigin];
  const [shot] = await draw({
    ...options,
    width,
    height,
    meter: ours.tilewidth,
    views,
    smooth: false,
  });
  const pixels = await shot
    .extract({ left: 0, top: 0, width: info.width, height: info.height })
    .raw()
    .toBuffer();
  let differing = 0;
  for (let i = 0; i < pixels.length; i += 3) {
    const gaps = [0, 1, 2].map((it) => Math.abs(pixels[i + it] - reference.data[i + it]));
    if (Math.max(...gaps) > CHANNEL_TOLERANCE) differing++;
  }
  if (process.env.SHOTS) {
    const name = path.join(
      process.env.SHOTS,
      expect.getState().currentTestName.replace(/\W+/g, '-'),
    );
    await shot.png().toFile(`${name}.png`);
    writeFileSync(`${name}-reference.png`, picture);
  }
  expect(pixels.some((channel) => channel > 0)).toBe(true);
  return differing / (info.width * info.height);
}

const TALL = `<tileset firstgid="5" name="tall" tilewidth="12" tileheight="20" margin="1" spacing="2">
  <tileoffset x="-2" y="3"/><image source="../tilesets/tall.png" trans="ff00ff"/></tileset>`;
const COLLECTION = `<tileset firstgid="9" name="loose" tilewidth="29" tileheight="45" objectalignment="center">
  <tile id="0"><image source="../tilesets/tiles.png"/></tile>
  <tile id="4"><image source="../tilesets/tall.png"/></tile></tileset>`;
const big = (body, fields = {}) =>
  tmx(body, { width: 12, height: 10, ...fields }, EXTERNAL + TALL + COLLECTION);
const flips = (x) => (x & 1) * X + ((x >> 1) & 1) * Y + ((x >> 2) & 1) * DIAGONAL;
const small = (fields) =>
  layer(
    grid(12, 10, (x, y) => 1 + ((x + y) % 4) + flips(x)),
    fields,
  );
const tall = (fields) =>
  layer(
    grid(12, 10, (x, y) => ((x + y) % 3 ? 5 + (y % 4) + flips(x) : 0)),
    fields,
  );
const upright = layer(grid(12, 10, (x, y) => 5 + ((x + y) % 4) + flips(x % 4)));
const image = (fields) =>
  `<imagelayer ${fields}><image source="../tilesets/tall.png" trans="ff00ff"/></imagelayer>`;
const things = objects(`<object id="1" gid="${X + 5}" x="10" y="50" width="24" height="40"/>
  <object id="2" gid="${Y + 9}" x="20" y="30" width="16" height="16"/>
  <object id="3" gid="2" x="60" y="20" width="16" height="8" rotation="90"/>
  <object id="4" gid="6" x="50" y="60"/><object id="5" gid="1" x="5" y="9" visible="0"/>`);
const hex = { orientation: 'hexagonal', tilewidth: 14, tileheight: 12, hexsidelength: 6 };
const staggered = { orientation: 'staggered', tilewidth: 16 };
const chunk = (x, y) =>
  `<chunk x="${x}" y="${y}" width="16" height="16">${grid(16, 16, (x, y) => (x * y + 1) % 7)}</chunk>`;

const MAPS = {
  flips: big(small()),
  'large tiles': big(tall()),
  'left-up order': big(tall(), { renderorder: 'left-up' }),
  collection: big(layer(grid(12, 10, (x, y) => [9, 0, 0, 13 + X, 0][(x + 2 * y) % 5]))),
  groups: big(
    `${small()}<group offsetx="3" offsety="5" opacity="0.5">${tall({ offsetx: 2, opacity: 0.8 })}</group>
     <group visible="0">${small({ offsetx: 1 })}</group>`,
  ),
  'image layers': big(
    small() + image('offsetx="7" offsety="2"') + image('offsetx="30" offsety="30" opacity="0.5"'),
  ),
  'tile objects': big(small({ opacity: 0.3 }) + things),
  parallax: big(small({ parallaxx: 0.5, parallaxy: 2 })),
  isometric: big(upright + things, { orientation: 'isometric', tilewidth: 16 }),
  ...Object.fromEntries(
    [hex, staggered].flatMap((kind) =>
      ['x odd', 'x even', 'y odd', 'y even'].map((it) => {
        const [staggeraxis, staggerindex] = it.split(' ');
        return [`${kind.orientation} ${it}`, big(upright, { ...kind, staggeraxis, staggerindex })];
      }),
    ),
  ),
};

const scattered = (count, step) =>
  Array.from({ length: count }, (_, i) =>
    tile(((i * 5) % 11) * step - 3, ((i * 7) % 9) * step, i % 4, {
      f: (i >> 2) % 4,
      a: i % 3 ? 1 : 0.5,
    }),
  );
const ROOM = { __cWid: 8, __cHei: 6 };
const WORLD = ldtk([
  level(
    'One',
    [
      tiles(scattered(9, 4), { __cWid: 16, __cHei: 12, __gridSize: 4, __pxTotalOffsetX: 21 }),
      tiles(scattered(40, 5), { ...ROOM, __opacity: 0.8, __pxTotalOffsetY: 2 }),
      tiles(scattered(9, 8), { ...ROOM, visible: false }),
      intGrid(
        grid(16, 12, (x, y) => Number(x + y > 22)),
        ['walls'],
        { __gridSize: 4 },
      ),
      intGrid(
        grid(8, 6, () => 1),
        ['walls'],
        { __tilesetDefUid: 1, autoLayerTiles: scattered(20, 8) },
      ),
    ],
    {
      pxWid: 64,
      pxHei: 48,
      bgRelPath: '../tilesets/tiles.png',
      __bgPos: { topLeftPx: [4, 0], scale: [4, 6], cropRect: [0, 4, 16, 8] },
    },
  ),
]);

describe.each([
  ['Chromium', 'WEBGL', launchChromium],
  ['Chromium', 'CANVAS', launchChromium],
  ['Firefox', 'CANVAS', launchFirefox],
])('%s, %s', (browserName, renderer, launch) => {
  beforeAll(async () => {
    const browser = await launch();
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return () => browser.close();
  });

  const own = (content, corner) => compare(game.write('levels/map.tmx', content), renderer, corner);

  describe.skipIf(!hasTiled)('as in Tiled', () => {
    test.each(Object.keys(MAPS))('%s', async (name) => expect(await own(MAPS[name])).toBe(0));

    test('infinite', async () => {
      const body = `<layer width="12" height="10"><data encoding="csv">${chunk(-16, -32)}${chunk(0, -16)}</data></layer>`;
      expect(await own(big(body, { infinite: 1 }), { x: -128, y: -256 })).toBe(0);
    });

    test('hexagons turned by sixths', async () => {
      const cells = grid(12, 10, (x, y) => 1 + flips(x) + (y % 2) * HEX_120);
      const map = big(layer(cells), { ...hex, staggeraxis: 'y', staggerindex: 'odd' });
      // Every pixel is unlike the next, so sampling shows. A wrong angle puts four in ten out.
      expect(await own(map)).toBeLessThan(0.1);
    });

    // Phaser's Canvas renderer has no tint.
    test.runIf(renderer === 'WEBGL')('tint', async () => {
      expect(
        await own(
          big(`<group tintcolor="#80ffc0">${small({ tintcolor: '#ff8040' })}${things}</group>`),
        ),
      ).toBe(0);
    });

    const folder = process.env.TILED_MAPS;
    const others = folder
      ? readdirSync(folder, { recursive: true }).filter((it) => it.endsWith('.tmx'))
      : [];
    test.each(others)('%s', async (name) => {
      const share = await compare(path.resolve(folder, name), renderer);
      console.log(
        `${name}, ${browserName}, ${renderer}: ${(share * 100).toFixed(3)}% of pixels differ`,
      );
      expect(share).toBeLessThan(SHARE_TOLERANCE);
    });
  });

  describe('as in LDtk', () => {
    const difference = async (file, name) =>
      differenceFrom(await paint(file, name), await serve(file, name), {
        renderer,
        background: true,
      });

    test('stacked, off-grid, flipped and see-through tiles on several grids', async () => {
      expect(await difference(game.write('levels/world.ldtk', WORLD), 'One')).toBe(0);
    });

    const folder = process.env.LDTK_PROJECTS;
    const others = (folder ? readdirSync(folder) : [])
      .filter((it) => it.endsWith('.ldtk'))
      .flatMap((it) => ldtkLevelNames(path.resolve(folder, it)).map((name) => [it, name]));
    test.each(others)('%s, %s', async (file, name) => {
      expect(await difference(path.resolve(folder, file), name)).toBe(0);
    });
  });

  test.each([11.3, 96])('no seams at any zoom or scroll, with a %d px metre', async (meter) => {
    game.write(
      'tilesets/plain.png',
      await png(24, 24, (x, y) =>
        x >> 3 === 1 && y >> 3 === 1 ? [0, 200, 0, 255] : [255, 0, 255, 255],
      ),
    );
    const tileset =
      '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="../tilesets/plain.png"/></tileset>';
    await serve(
      game.write(
        'levels/map.tmx',
        tmx(layer(grid(90, 90, () => 5)), { width: 90, height: 90 }, tileset),
      ),
    );
    // Firefox's canvas blurs the edge of any image that it shrinks.
    const zooms = [0.37, 0.5, 0.83, 1, 1.41, 3.3].filter(
      (zoom) => browserName !== 'Firefox' || zoom * meter >= 8,
    );
    const views = zooms.map((zoom, i) => ({
      x: 45 * meter + i * 0.37,
      y: 45 * meter - i * 0.61,
      zoom,
    }));
    for (const shot of await draw({
      renderer,
      width: 300,
      height: 200,
      meter,
      views,
      smooth: true,
    })) {
      const pixels = await shot.raw().toBuffer();
      expect(
        pixels.filter((value, i) => Math.abs(value - (i % 3 === 1 ? 200 : 0)) > 1).length,
      ).toBe(0);
    }
  });

  test.each([
    [
      'a parallax layer moves by its factor, from the parallax origin',
      small({ parallaxx: 0.25, parallaxy: 0.5 }),
      small({ offsetx: 30, offsety: -10 }),
    ],
    [
      'an image layer repeats',
      image('offsetx="291" repeatx="1"'),
      [30, 59, 88, 117].map((x) => image(`offsetx="${x}"`)).join(''),
    ],
  ])('%s', async (_name, ...bodies) => {
    const views = [{ x: 88, y: 20 }];
    const shots = [];
    for (const body of bodies) {
      await serve(
        game.write('levels/map.tmx', big(body, { parallaxoriginx: 48, parallaxoriginy: 40 })),
      );
      const [shot] = await draw({
        renderer,
        width: 64,
        height: 48,
        meter: 8,
        views,
        smooth: false,
      });
      shots.push(await shot.raw().toBuffer());
    }
    expect(shots[0].some(Boolean) && shots[0].equals(shots[1])).toBe(true);
  });
});
