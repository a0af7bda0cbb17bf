import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { renderSfxr } from '../../tools/assets/sfxr.ts';
import { anglesScene } from '../engine/replay/anglesScene.ts';
import { launchQuick, launchFirefox } from './launch.ts';
import { hostZip, Player, primed, zip } from './player.ts';
import { launchWebKit } from './webkit.ts';

const keepMath = () => (window.nativeMath = Object.getOwnPropertyDescriptors(Math));
const host = await hostZip(undefined, primed(zip(), keepMath));
const folder = mkdtempSync(join(tmpdir(), 'engines-'));
afterAll(() => (rmSync(folder, { recursive: true }), host.close()));

async function inBrowser(launch, options, use) {
  const browser = await launch();
  try {
    const player = await Player.open(await browser.newPage(options), host.pageUrl('game'));
    await player.read((source) => {
      const FixedStepScene = window.game.scene.keys.Game.constructor.__proto__.__proto__;
      window.game.scene.add(
        'Angles',
        Object.assign(new FixedStepScene('Angles'), eval(`(${source})`)()),
      );
      window.game.scene.stop('Intro');
      window.focus();
    }, String(anglesScene));
    return await use(player);
  } finally {
    await browser.close();
  }
}

async function record(player, key) {
  await player.read((key) => void window.game.scene.start(key), key);
  await player.reach(key);
  for (const [i, name] of [...'dwrsadrdwa'].entries()) {
    await player.page.keyboard.down(name);
    await player.step(150 + 31 * i, 144);
    await player.page.keyboard.up(name);
  }
  return player.read((key) => {
    const replay = window.game.scene.keys[key].replay.recording();
    window.game.scene.stop(key);
    return replay;
  }, key);
}

/** Plays on the page's own frames, at 30 Hz, and returns the divergence. */
async function play(player, replay) {
  await player.read(
    (replay) => void window.game.scene.keys[replay.scene].replay.play(replay),
    replay,
  );
  await player.until(
    (key) => window.game.scene.isActive(key) && window.game.scene.keys[key].replay.playing,
    replay.scene,
  );
  return player.read((key) => {
    const { replay } = window.game.scene.keys[key];
    for (let frames = 0; replay.playing && frames < 10_000; frames++) window.step(1, 30);
    const divergence = replay.playing ? 'It never ended.' : replay.divergence;
    for (const key of ['Angles', 'Game', 'Complete']) window.game.scene.stop(key);
    return divergence;
  }, replay.scene);
}

/** A second of 440 Hz, at each rate that sfxr.me offers, must come out of the browser as it went in. */
async function expectSfxrToDecode(player) {
  const tone = createRequire(import.meta.url)('jsfxr').sfxr.generate('tone');
  const files = [44_100, 22_050, 11_025, 8000, 5512].map((sample_rate) =>
    renderSfxr(JSON.stringify({ ...tone, sample_rate })),
  );
  await player.read(
    (files) => {
      const decode = async (file) => {
        const { buffer } = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
        const sound = await window.game.sound.context.decodeAudioData(buffer);
        const samples = sound.getChannelData(0);
        const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
        return { seconds: sound.duration, level: Math.sqrt(power) };
      };
      Promise.all(files.map((file) => decode(file).catch(String))).then(
        (sounds) => (window.decoded = sounds),
      );
    },
    files.map((file) => Buffer.from(file).toString('base64')),
  );
  expect(await player.until(() => window.decoded)).toEqual(
    files.map((file) => ({
      seconds: expect.closeTo((file.length - 44) / Buffer.from(file).readUInt32LE(28), 1),
      level: expect.closeTo(0.11, 2),
    })),
  );
}

let recorded;
const recordings = () =>
  (recorded ??= inBrowser(launchQuick, { deviceScaleFactor: 2 }, async (player) => {
    await expectSfxrToDecode(player);
    const [angles, demo] = [await record(player, 'Angles'), await record(player, 'Game')];
    for (const replay of winning) expect(await play(player, replay)).toBe('');
    await player.read(() => void Object.defineProperties(Math, window.nativeMath));
    return { angles, demo, native: await record(player, 'Angles') };
  }));

const winning = readdirSync('tests/replays').map((name) =>
  JSON.parse(readFileSync(join('tests/replays', name), 'utf8')),
);

test.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])(
  'recorded in Chromium, runs hold in %s, but not with native Math; .sfxr sounds decode there',
  async (engine, launch) => {
    const { angles, demo, native } = await recordings();
    await inBrowser(launch, undefined, async (player) => {
      if (engine === 'WebKit')
        expect(await player.read(() => !!window.game.renderer.gl)).toBe(true);
      await expectSfxrToDecode(player);
      for (const replay of [angles, demo, ...winning]) expect(await play(player, replay)).toBe('');
      expect(player.errors).toEqual([]);
      await player.read(() => void Object.defineProperties(Math, window.nativeMath));
      expect(await play(player, native)).toMatch(/^Diverged/);
    });
  },
);

test('recorded in Chromium, runs hold in Node', async () => {
  const { angles, demo } = await recordings();
  const files = [angles, demo].map((replay, i) => {
    writeFileSync(join(folder, `${i}.json`), JSON.stringify(replay));
    return join(folder, `${i}.json`);
  });
  const { stdout, status } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'tests/browser/playInNode.ts', ...files],
    { encoding: 'utf8' },
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining('2 of 2 replays end as recorded')]);
});
