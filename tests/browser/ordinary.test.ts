// Ordinary games, recorded in Chromium with a real mouse and keys, play back in other engines and windows.
// So do scenes that use the page's clocks, timers and storage, recorded in Node.
import { execFileSync } from 'node:child_process';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { lowerSyntax } from '../../tools/vite/lower.ts';
import { launchChromium, launchFirefox } from './launch.ts';
import { Player, primed } from './player.ts';
import { launchWebKit } from './webkit.ts';

const NAMES = ['MatchThree', 'Asteroids', 'Cards', 'Waves'];

const [{ output }] = await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  plugins: [lowerSyntax()],
  resolve: { alias: [{ find: /^phaser$/, replacement: 'phaser/dist/phaser.js' }] },
  build: {
    write: false,
    lib: { entry: 'tests/engine/replay/page.ts', formats: ['iife'], name: 'page' },
  },
});
const page = '<body style="margin: 0; height: 100vh"><script src="game.js"></script>';
const game = primed(
  new Map([
    ['index.html', Buffer.from(page)],
    ['game.js', Buffer.from(output[0].code)],
  ]),
);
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
  const systems = output[0].moduleIds.flatMap(
    (id) => /src\/systems\/\w+\/(\w+)/.exec(id)?.[1] ?? [],
  );
  expect(new Set(systems)).toEqual(new Set(['math', 'features', 'patches', 'loop', 'replay']));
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

test('each plays back in Node, where the habits are recorded', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { importWithVite } from './tools/headless/vite.ts';
    const { playBare, recordHabits } = await importWithVite('/tests/engine/replay/checkBare.ts');
    const played = {};
    for (const [name, { replay }] of Object.entries(JSON.parse(readFileSync(0)))) played[name] = await playBare(name, replay);
    process.stdout.write(JSON.stringify([played, await recordHabits()]), () => process.exit());`;
  const flags = ['--import', './tools/tsx.js', '--input-type=module', '-e', script];
  const input = JSON.stringify(runs);
  const [played, habits] = JSON.parse(execFileSync(process.execPath, flags, { input }));
  Object.assign(runs, habits);
  expect(Math.min(...Object.values(habits).map(({ log }) => log.length))).toBeGreaterThan(4);
  for (const name of NAMES)
    expect(played[name], name).toEqual({ divergence: '', log: runs[name].log });
});

/** Runs in the page. It gives the log as it stood at the replay's last tick. */
function watch([replay, hertz]) {
  const main = window.game.scene.keys.Main;
  main.replay.play(replay);
  window.log.length = 0;
  window.step(1, hertz);
  const { session } = main.replay;
  const { stopPlaying } = session;
  let log;
  session.stopPlaying = () => {
    log ??= JSON.stringify(window.log);
    stopPlaying.call(session);
  };
  for (let frames = 0; main.replay.playing && frames < 50_000; frames++) window.step(1, hertz);
  return { divergence: main.replay.divergence, log: JSON.parse(log ?? '"It never ended."') };
}

test.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('each of them plays back in a larger window of %s, twice', async (_engine, launch) => {
  expect(Object.keys(runs)).toEqual(expect.arrayContaining([...NAMES, 'Clocks', 'Cutscene']));
  const browser = await launch();
  try {
    for (const [name, { replay, log }] of Object.entries(runs)) {
      const player = await open(browser, large, name);
      const stored = () => player.read(() => Object.entries(localStorage));
      const before = await stored();
      for (const hertz of [30, 240])
        expect
          .soft(await player.read(watch, [replay, hertz]), name)
          .toEqual({ divergence: '', log });
      expect([player.errors, await stored()], name).toEqual([[], before]);
      await player.page.close();
    }
  } finally {
    await browser.close();
  }
});

test.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])(
  "in %s, a restart's listener takes the place of the one that the same call added",
  async (_engine, launch) => {
    const browser = await launch();
    try {
      const player = await open(browser, small, 'Wired');
      const heard = await player.read(() => {
        const main = window.game.scene.keys.Main;
        main.scene.restart();
        window.step(50);
        main.loop.goTo('Main');
        window.step(50);
        main.events.emit('coin');
        main.game.events.emit('gem');
        return window.log;
      });
      expect(heard).toEqual(['once', 'each', 'a', 'b']);
    } finally {
      await browser.close();
    }
  },
);

test("storage is the browser's own, and a replay writes nothing through one that a module has kept", async () => {
  const browser = await launchChromium();
  try {
    const player = await open(browser, small, 'Wired');
    const seen = await player.read(() => {
      const main = window.game.scene.keys.Main;
      main.update = () => (window.keptStorage.best = main.loop.tick);
      window.step(100);
      const replay = main.replay.recording();
      localStorage.best = 'mine';
      void main.replay.play(replay);
      window.step(50);
      const length = Reflect.get(Storage.prototype, 'length', localStorage);
      return [main.replay.playing, main.loop.tick > 0, localStorage.best, length];
    });
    expect(seen).toEqual([true, true, 'mine', 1]);
  } finally {
    await browser.close();
  }
});
