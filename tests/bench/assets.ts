import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CANVAS } from '../../src/config.ts';
import { hostGames } from '../../tools/itch/host.ts';
import { brokenLimits } from '../../tools/itch/rules.ts';
import { launchChromium } from '../browser/launch.ts';
import { copyProject } from '../browser/project.ts';
import { buildRelease } from '../browser/release.ts';
import { speckled, wav } from '../tools/assets/project.ts';
import { median } from './median.ts';

/** The demo's release, with these files added to public/. */
async function demoWith(added) {
  const project = copyProject();
  for (const [address, bytes] of added) {
    const file = join(project.root, 'public', address);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  const start = performance.now();
  const files = await buildRelease(project.root, {});
  const buildMs = Math.round(performance.now() - start);
  await project.remove();
  return { files, buildMs };
}

/** Plays up to the first screen. */
async function open(browser, files, initScript = () => {}) {
  const [host, page] = [await hostGames({ game: files }), await browser.newPage()];
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=html\/game\/).*/) ?? [])),
  );
  await page.addInitScript(initScript);
  await page.goto(host.pageUrl('game'));
  const frame = page.frames()[1];
  const ready = () => window.game?.scene.isActive('Intro') && performance.now();
  const ms = await (
    await frame.waitForFunction(ready, null, { polling: 10, timeout: 120_000 })
  ).jsonValue();
  return { frame, fetched, ms, close: () => page.close().then(host.close) };
}

const stockGame = (images) =>
  new Map([
    ...images,
    ['phaser.min.js', readFileSync('node_modules/phaser/dist/phaser.min.js')],
    [
      'index.html',
      Buffer.from(`<link rel="icon" href="data:,"><script src="phaser.min.js"></script><script>
        function preload() { for (const url of ${JSON.stringify([...images.keys()])}) this.load.image(url, url); }
        game = new Phaser.Game({ ...${JSON.stringify(CANVAS)}, scene: { key: 'Intro', preload } })</script>`),
    ],
  ]);

export async function benchImages() {
  const browser = await launchChromium(['--disable-3d-apis']);
  const rows = {};
  for (const count of [150, 1500]) {
    const images = new Map();
    for (let n = 0; n < count; n++) {
      const address = `assets/images/foe${Math.floor(n / 10)}/run/${n % 10}.png`;
      images.set(address, await speckled(64, 64, n).toBuffer());
    }
    const { files, buildMs } = await demoWith(images);
    const [ours, stock] = [[], []];
    for (let round = 0; round < 3; round++) {
      for (const [starts, game] of [
        [ours, files],
        [stock, stockGame(images)],
      ]) {
        starts.push(await open(browser, game));
        await starts.at(-1).close();
      }
    }
    const [ms, stockMs] = [ours, stock].map((starts) => median(starts.map(({ ms }) => ms)));
    rows[`${count} images`] = {
      'build, ms': buildMs,
      files: files.size,
      'fits itch.io':
        brokenLimits(new Map([...files].map(([path, { length }]) => [path, length]))).length === 0,
      requests: ours[0].fetched.length,
      'stock requests': stock[0].fetched.length,
      'first screen, ms': Math.round(ms),
      'ratio to stock': Number((ms / stockMs).toFixed(2)),
    };
  }
  await browser.close();
  console.log(
    '\nThe demo with a pack of 64×64 frames, against stock Phaser loading the pack alone',
  );
  console.table(rows);
}

/** Runs in the page: `soundBytes` adds up the decoded sound that the collector cannot free. */
function watchDecoding() {
  const buffers = [];
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = async function (...args) {
    const buffer = await decodeAudioData.apply(this, args);
    buffers.push(new WeakRef(buffer));
    return buffer;
  };
  window.soundBytes = () => {
    window.gc();
    const kept = buffers.flatMap((buffer) => buffer.deref() ?? []);
    return kept.reduce(
      (sum, { length, numberOfChannels }) => sum + length * numberOfChannels * 4,
      0,
    );
  };
}

export async function benchMusic() {
  const browser = await launchChromium([
    '--disable-3d-apis',
    '--autoplay-policy=no-user-gesture-required',
    '--js-flags=--expose-gc',
  ]);
  const rows = {};
  for (const count of [0, 20]) {
    const keys = Array.from({ length: count }, (_, n) => `track${n}`);
    const { files } = await demoWith(
      keys.map((key) => [`assets/audio/music/${key}.wav`, wav(180, 2)]),
    );
    const { frame, fetched, close } = await open(browser, files, watchDecoding);
    await frame.waitForFunction(
      () => window.game.scene.isActive('Menu') && Boolean(window.game.sound.get('menu')?.source),
    );
    const bytes = (isScript) =>
      fetched
        .filter((path) => path.endsWith('.js') === isScript)
        .reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0);
    const row = (rows[`${count} tracks`] = {
      'script bytes': bytes(true),
      'other bytes': bytes(false),
    });

    const megabytes = async () => Math.round((await frame.evaluate('soundBytes()')) / 1e6);
    let peak = await megabytes();
    for (const key of keys) {
      await frame.evaluate((key) => window.game.plugins.get('Mixer').music(key), key);
      await frame.waitForFunction((key) => Boolean(window.game.sound.get(key)?.source), key);
      peak = Math.max(peak, await megabytes());
      await frame.waitForFunction(() => window.game.sound.getAllPlaying().length === 1);
    }
    Object.assign(row, { 'sound at most, MB': peak, 'sound at the end, MB': await megabytes() });
    await close();
  }
  await browser.close();
  console.log(
    '\nThe demo with three-minute stereo tracks: bytes up to the menu, and memory on hearing each',
  );
  console.table(rows);
}
