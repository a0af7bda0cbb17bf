// The demo and each template, on Phaser 4 beside Phaser 3.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { readZip } from '../../tools/itch/host.ts';
import { ROOT } from '../../tools/new-game/files.js';
import { gameFiles, templateNames } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchChromium } from '../browser/launch.ts';
import { hostZip, Player } from '../browser/player.ts';
import { buildRelease } from '../browser/release.ts';
import { run } from './terminal.ts';

const temp = mkdtempSync(join(tmpdir(), 'phaser4-'));
const browser = await launchChromium();
afterAll(() => browser.close());
afterAll(() => rmSync(temp, { recursive: true }));

async function play(files, use) {
  const host = await hostZip({ width: 960, height: 540 }, files);
  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  try {
    const player = await Player.open(page, host.pageUrl('game'), null);
    await player.until(() => ['Intro', 'Menu'].includes(window.active()));
    const result = await use(player);
    expect(player.errors).toEqual([]);
    return result;
  } finally {
    await page.close();
    await host.close();
  }
}

const picture = async (player) => {
  const url = await player.read(() => {
    window.paint = true;
    window.step(1);
    window.paint = false;
    return window.game.canvas.toDataURL();
  });
  return Buffer.from(url.split(',')[1], 'base64');
};

/** The main menu, and the game after a second and a half with the same seed. */
async function pictures(player) {
  await player.read(() => void window.game.scene.keys.Intro?.scene.start('Menu'));
  await player.reach('Menu');
  await player.step(2000);
  const menu = await picture(player);
  await player.read(() => {
    const { Game, Menu } = window.game.scene.keys;
    Game.loop.nextRun = { seed: 'both', time: 0 };
    Game.events.once('create', () => (Game.loop.run.held = true));
    Menu.scene.start('Game', {});
  });
  await player.reach('Game');
  await player.read(() => {
    const { loop } = window.game.scene.keys.Game;
    loop.interpolate = false;
    loop.run.advance(90);
  });
  await player.step(3000);
  return { menu, play: await picture(player) };
}

// One build serves both, with Phaser in a script of its own.
const leaveOutPhaser = {
  name: 'leave-out-phaser',
  enforce: 'pre',
  // The page must ask which Phaser it has, where a release is told.
  config: {
    order: 'post',
    handler: () => ({ define: { 'import.meta.env.IS_PHASER_3': 'undefined' } }),
  },
  load: (id) =>
    /\/phaser4?\/dist\/phaser[^/]*\.js$/.test(id) ? 'export default window.Phaser;' : null,
  transformIndexHtml: (html) =>
    html.replace('<script', '<script vite-ignore src="phaser.js"></script><script'),
};

describe.each(['demo', ...templateNames()])('%s', (name) => {
  const template = name === 'demo' ? undefined : name;
  // Under release/, a game finds the root's other packages.
  const root = join(ROOT, 'release/phaser4', name);

  test('passes its own tests', async () => {
    rmSync(root, { recursive: true, force: true });
    writeAll(root, gameFiles({ folder: name, template, packed: ['vendor/none.tgz', Buffer.of()] }));
    mkdirSync(join(root, 'node_modules'));
    symlinkSync(join(ROOT, 'node_modules/phaser4'), join(root, 'node_modules/phaser'), 'junction');
    const check =
      "import Phaser from 'phaser'; import { expect, test } from 'vitest';\ntest('4', () => expect(Phaser.VERSION).toBe('4.3.0'));";
    writeFileSync(join(root, 'tests/version.test.ts'), check);
    expect(await run(root, 'npm', 'test')).toMatch(/Tests +\d+ passed/);
  });

  test('looks the same on both', async () => {
    const files = await buildRelease(root, { plugins: [leaveOutPhaser] });
    const both = [];
    for (const phaser of ['phaser', 'phaser4']) {
      files.set(
        'phaser.js',
        readFileSync(`node_modules/${phaser}/dist/phaser-arcade-physics.min.js`),
      );
      both.push(await play(files, pictures));
    }
    for (const screen of ['menu', 'play']) {
      both.forEach((it, i) => writeFileSync(join(root, `${screen}-${i + 3}.png`), it[screen]));
      const [a, b] = await Promise.all(
        both.map((it) => sharp(it[screen]).removeAlpha().resize(480, 270).raw().toBuffer()),
      );
      const differing = a.filter((value, i) => Math.abs(value - b[i]) > 24).length / a.length;
      expect(new Set(a).size, `${screen} is blank`).toBeGreaterThan(50);
      expect(differing, screen).toBeLessThan(0.005);
    }
  });
});

test('--phaser 4 makes a game that compiles, and whose zip plays a replay from Phaser 3', async () => {
  const game = join(temp, 'game');
  await run(temp, process.execPath, join(ROOT, 'tools/new-game'), 'game', '--phaser', '4');
  await run(game, 'npm', 'install', '--prefer-offline', '--no-audit');
  await run(game, 'npm', 'run', 'zip');
  await run(game, 'npx', 'tsc', '--noEmit'); // the package's source too
  const zip = readdirSync(join(game, 'release')).find((file) => file.endsWith('.zip'));
  const replay = JSON.parse(
    readFileSync(join(game, 'tests/replays/2-slow-down.replay.json'), 'utf8'),
  );
  const ending = await play(await readZip(join(game, 'release', zip)), async (player) => {
    await player.read((replay) => {
      window.game.scene.stop('Intro');
      void window.game.scene.keys.Game.replay.play(replay);
    }, replay);
    await player.reach('Game');
    await player.step(replay.ticks * 30, 30);
    return player.read(() => {
      const { replay, outcome } = window.game.scene.keys.Game;
      return [replay.recording().phaser, replay.divergence, outcome];
    });
  });
  expect(ending).toEqual(['4.3.0', '', 'won']);
});
