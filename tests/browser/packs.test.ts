// Releases of a bare game, made of files as packs bring them.
import { resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { project, speckled, svg, wav } from '../tools/assets/project.ts';
import { launchChromium } from './launch.ts';
import { buildRelease } from './release.ts';

const browser = await launchChromium([
  '--autoplay-policy=no-user-gesture-required',
  '--js-flags=--expose-gc',
]);
afterAll(() => browser.close());

const GAME = `
import Phaser from 'phaser';
import { finishAssets, queueAssets } from '${resolve('src/systems')}/services/assets';
const scene = {
  preload() { queueAssets(this); },
  create() { finishAssets(this); window.scene = this; },
};
new Phaser.Game({ type: Phaser[window.renderer], width: 320, height: 240, scene });`;

const bareGame = (files) =>
  project({
    '../../index.html': '<script type="module" src="/src/main.js"></script>',
    '../../src/main.js': GAME,
    ...files,
  }).root;

async function play(files, renderer = 'CANVAS') {
  const [host, page] = [await hostGames({ game: files }), await browser.newPage()];
  onTestFinished(() => page.close().then(host.close));
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=assets\/)(?!index-).*/) ?? [])),
  );
  await page.addInitScript(`window.renderer = '${renderer}'`);
  await page.goto(host.pageUrl('game'));
  const frame = page.frames()[1];
  await frame.waitForFunction('window.scene');
  return { frame, fetched };
}

/** A PNG whose colours a browser must convert. */
function withGamma(png) {
  const chunk = Buffer.from('\0\0\0\x04gAMA\0\x01\x86\xa0....', 'latin1');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

async function drawEverything() {
  const { add, load, make, renderer, textures } = window.scene;
  load.setPath('assets/images');
  load.spritesheet('own', '3.png?v=2', { frameWidth: 4 }).svg('big', 'dot.svg', { scale: 2 });
  await new Promise((done) => load.once('complete', done).start());

  const keys = textures.getTextureKeys().sort();
  keys.forEach((key, n) =>
    add
      .image(20.3 + (n % 8) * 40, 20.6 + (n >> 3) * 36, key)
      .setScale(1.7)
      .setAngle(n),
  );
  add.tileSprite(50, 200, 90, 50, '8');
  add.tileSprite(150, 200, 90, 50, '5');
  const mask = make.image({ x: 250, y: 200, key: '9', scale: 3, add: false });
  if (renderer.gl) add.rectangle(250, 200, 90, 50, 0xffffff).setMask(mask.createBitmapMask());
  const { src } = await new Promise((done) => renderer.snapshot(done));
  const size = ({ width, height }) => `${width}×${height}`;
  return {
    src,
    sizes: keys.map(
      (key) => `${key} ${size(textures.getFrame(key))} ${textures.get(key).frameTotal}`,
    ),
  };
}

test('images that come on sheets are drawn as those that come one by one', async () => {
  const art = (seed) => speckled(12, 10, seed);
  const files = {
    'images/gamma.png': withGamma(await art(1).toBuffer()),
    'images/profile.png': await art(2).withIccProfile('p3').toBuffer(),
    'images/palette.png': await art(3).png({ palette: true }).toBuffer(),
    'images/grey.png': await art(4).toColourspace('b-w').toBuffer(),
    'images/photo.jpg': await art(5).jpeg().withMetadata({ orientation: 6 }).toBuffer(),
    'images/web.webp': await art(6).webp({ lossless: true }).toBuffer(),
    'images/50% #é.4x5.png': await art(7).toBuffer(),
    'images/dot.svg': svg('viewBox="0 0 9 9"'),
  };
  for (let n = 0; n < 20; n++)
    files[`images/${n}.png`] = await speckled(8 + n, 16, n * 9).toBuffer();
  const release = await buildRelease(bareGame(files));
  const without = (pattern) => new Map([...release].filter(([path]) => !pattern.test(path)));

  for (const renderer of ['WEBGL', 'CANVAS']) {
    const packed = await play(without(/images\//), renderer);
    const loose = await play(without(/_sheets/), renderer);
    expect(packed.fetched.length).toBeLessThan(7);
    const wanted = await loose.frame.evaluate(drawEverything);
    expect(wanted.sizes).toHaveLength(30);
    const got = await packed.frame.evaluate(drawEverything);
    expect(got.sizes).toEqual(wanted.sizes);
    const [a, b] = await Promise.all(
      [got, wanted].map(({ src }) =>
        sharp(Buffer.from(src.split(',')[1], 'base64'))
          .raw()
          .toBuffer(),
      ),
    );
    // A see-through pixel with a colour profile is rounded twice.
    expect(a.filter((value, n) => Math.abs(value - b[n]) > 2)).toHaveLength(0);
    expect(new Set(a).size).toBeGreaterThan(200);
  }
});

test('a sound that will not decode gives way to its next format, or to silence', async () => {
  const sounds = [
    'sfx/a.m4a',
    'sfx/a.wav',
    'sfx/b.wav',
    'music/c.ogg',
    'music/c.wav',
    'music/d.wav',
  ];
  const release = await buildRelease(
    bareGame(Object.fromEntries(sounds.map((name) => [`audio/${name}`, wav(0.5)]))),
  );
  for (const name of ['sfx/a.m4a', 'sfx/b.wav', 'music/c.ogg'])
    release.set(`assets/audio/${name}`, Buffer.from('noise'));
  release.delete('assets/audio/music/d.wav');

  const { frame } = await play(release);
  const heard = await frame.evaluate(async () => {
    const heard = [];
    for (const key of 'abcd') {
      const sound = window.scene.sound.add(key);
      sound.play({ loop: true });
      while (!sound.source) await new Promise(requestAnimationFrame);
      heard.push(sound.source.buffer.getChannelData(0).some(Boolean));
    }
    return heard;
  });
  expect(heard).toEqual([true, false, true, false]);
});

test('music is fetched when it is played, loops with no gap, and is let go when it stops', async () => {
  const root = bareGame({ 'audio/music/act/one.wav': wav(2), 'audio/music/two.wav': wav(2) });
  const { frame, fetched } = await play(await buildRelease(root));
  expect(fetched).toEqual([]);

  const waiting = await frame.evaluate(() => {
    const { sound } = window.scene;
    sound.rate = 0.5;
    sound.play('act/one', { loop: true, volume: 0.5 });
    const paused = sound.add('one');
    paused.play();
    paused.pause();
    window.music = sound.get('act/one');
    return [window.music.isPlaying, window.music.duration, window.music.seek, paused.isPaused];
  });
  expect(waiting).toEqual([true, 2, 0, true]);

  await frame.waitForFunction('Boolean(music.source)');
  const playing = await frame.evaluate(() => {
    const { source, loopSource, loopTime, playTime, currentConfig } = window.music;
    window.buffer = new WeakRef(source.buffer);
    return [
      loopSource.buffer === source.buffer,
      loopTime - playTime,
      window.music.totalRate,
      currentConfig.volume,
    ];
  });
  expect(playing).toEqual([true, expect.closeTo(4, 1), 0.5, 0.5]);
  expect(fetched).toEqual(['audio/music/act/one.wav']);

  const isKept = () => frame.evaluate('gc(); Boolean(buffer.deref())');
  await frame.evaluate('music.stop()');
  expect(await isKept()).toBe(true); // for the paused one
  await frame.evaluate(`scene.sound.get('one').stop()`);
  await expect.poll(isKept).toBe(false);
  await frame.evaluate('music.play()');
  await frame.waitForFunction('Boolean(music.source)');
});
