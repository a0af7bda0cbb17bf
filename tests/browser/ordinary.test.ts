// Ordinary games, recorded in Chromium with a real mouse and keys, play back in other engines and windows.
import { execFileSync } from 'node:child_process';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium, launchFirefox } from './launch.ts';
import { Player } from './player.ts';

const NAMES = ['MatchThree', 'Asteroids', 'Cards', 'Waves'];

const [{ output }] = await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  resolve: { alias: [{ find: /^phaser$/, replacement: 'phaser/dist/phaser.js' }] },
  build: { write: false, lib: { entry: 'tests/replay/page.ts', formats: ['iife'], name: 'page' } },
});
const page = '<body style="margin: 0; height: 100vh"><script src="game.js"></script>';
const game = new Map([
  ['index.html', Buffer.from(page)],
  ['game.js', Buffer.from(output[0].code)],
]);
const small = await hostGames({ game }, { width: 530, height: 400 });
const large = await hostGames({ game }, { width: 750, height: 560 });
afterAll(() => Promise.all([small.close(), large.close()]));

async function open(browser, host, name) {
  const player = await Player.open(await browser.newPage(), host.pageUrl('game'), null);
  await player.until(() => window.start !== undefined);
  await player.read((name) => window.start(name), name);
  await player.until(() => window.game.scene.isActive('Main'));
  return player;
}

const runs = {};

test('the page holds the loop and the replays, and no other system', () => {
  const systems = output[0].moduleIds.flatMap((id) => /src\/systems\/(\w+)/.exec(id)?.[1] ?? []);
  expect(new Set(systems)).toEqual(new Set(['math', 'loop', 'replay']));
});

test('each is played in Chromium', async () => {
  const browser = await launchChromium();
  for (const name of NAMES) {
    const player = await open(browser, small, name);
    const { mouse, keyboard } = player.page;
    const box = await player.page.locator('iframe').boundingBox();
    const moveTo = (n) =>
      mouse.move(box.x + 70 + ((n * 137) % 280), box.y + 40 + ((n * 71) % 270), { steps: 3 });
    for (let i = 0; i < 12; i++) {
      const key = ['ArrowUp', 'z', 'd', 'ArrowLeft', 'Space', 'a'][i % 6];
      await moveTo(i);
      await mouse.down();
      await keyboard.down(key);
      await player.step(130, 144);
      await moveTo(i + 0.3);
      await player.step(170, 144);
      await keyboard.up(key);
      await mouse.up();
      await mouse.wheel(0, 53);
    }
    runs[name] = await player.read(() => ({
      replay: window.game.scene.keys.Main.replay.recording(),
      log: window.log,
    }));
    expect([player.errors, runs[name].log.length > 0], name).toEqual([[], true]);
    await player.page.close();
  }
  await browser.close();
});

test.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('each plays back in a larger window of %s, twice', async (_engine, launch) => {
  const browser = await launch();
  try {
    for (const name of NAMES) {
      const player = await open(browser, large, name);
      for (const hertz of [30, 240]) {
        const played = await player.read(
          ([replay, hertz]) => {
            const main = window.game.scene.keys.Main;
            main.replay.play(replay);
            window.log.length = 0;
            window.step(1, hertz);
            while (main.replay.playing) {
              main.loop.run.held = main.loop.run.tick > replay.ticks - 9; // so as to stop on its last tick
              if (main.loop.run.held) main.loop.run.advance(1);
              else window.step(1, hertz);
            }
            return { divergence: main.replay.divergence, log: window.log };
          },
          [runs[name].replay, hertz],
        );
        expect(played, name).toEqual({ divergence: '', log: runs[name].log });
      }
      await player.page.close();
    }
  } finally {
    await browser.close();
  }
});

test('each plays back in Node', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { importWithVite } from './tools/headless/vite.ts';
    const { playBare } = await importWithVite('/tests/replay/checkBare.ts');
    const played = {};
    for (const [name, { replay }] of Object.entries(JSON.parse(readFileSync(0)))) played[name] = await playBare(name, replay);
    process.stdout.write(JSON.stringify(played), () => process.exit());`;
  const flags = ['--import', 'tsx', '--input-type=module', '-e', script];
  const played = JSON.parse(execFileSync(process.execPath, flags, { input: JSON.stringify(runs) }));
  for (const name of NAMES)
    expect(played[name], name).toEqual({ divergence: '', log: runs[name].log });
});
