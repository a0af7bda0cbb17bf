import { spawn } from 'node:child_process';
import {
  cpSync,
  lstatSync,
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
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hostGames, readZip } from '../../tools/itch/host.ts';
import { launchChromium, launchQuick } from '../browser/launch.ts';
import { Player } from '../browser/player.ts';
import { readFolder } from '../tools/new-game/folder.ts';
import { expectReplay } from './ownProject.ts';
import { env, run } from './terminal.ts';
import { followTutorial } from './tutorial.ts';

const TITLE = `Ёж's "$&" \\ </title><b>`;

const temp = mkdtempSync(join(tmpdir(), 'tickstart-e2e-'));
const clone = join(temp, 'clone');
// Each is played on "another machine": a clone of its own repository, with its source gone.
const [full, blank] = [join(temp, 'elsewhere/full'), join(temp, 'elsewhere/blank')];
const own = join(temp, 'own');
const zipOf = (game) => readZip(join(game, 'release/my-game-0.1.0.zip'));

/** The room that a folder takes on the disk. */
function megabytesIn(folder) {
  const blocks = readdirSync(folder, { recursive: true }).map(
    (path) => lstatSync(join(folder, path)).blocks,
  );
  return (512 * blocks.reduce((sum, count) => sum + count)) / 2 ** 20;
}

beforeAll(async () => {
  // A git URL sees only what is committed, so commit the working tree to a repository of its own.
  for (const name of readdirSync('.')) {
    if (!/^(\.git|node_modules|dist|lib|release)$/.test(name))
      cpSync(name, join(clone, name), { recursive: true });
  }
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', 'commit', '--no-gpg-sign', '-m', 'Test');

  // npx keeps what it installs for good. Share npm's downloads, and keep the rest in `temp`.
  const downloads = join((await run(temp, 'npm', 'config', 'get', 'cache')).trim(), '_cacache');
  env.npm_config_cache = join(temp, 'cache');
  const cache = join(env.npm_config_cache, '_cacache');
  // Not the whole of it: npm clones there, and loses a package's link to itself behind another link.
  for (const part of ['content-v2', 'index-v5']) {
    for (const folder of [join(downloads, part), cache]) mkdirSync(folder, { recursive: true });
    symlinkSync(join(downloads, part), join(cache, part), 'junction');
  }
});

afterAll(() => rmSync(temp, { recursive: true, force: true }));

test('a tarball, a git URL and a clone give the same files', async () => {
  const make = (route, ...command) => run(join(temp, route), ...command, '--title', TITLE);
  await make('script', 'npm', '--prefix', clone, 'run', 'new', '--', 'my-game');
  await make('script-blank', 'npm', '--prefix', clone, 'run', 'new', '--', 'my-game', '--blank');
  const tarball = (await run(clone, 'npm', 'pack', '--silent')).trim();
  await make(
    'tarball',
    'npx',
    '--yes',
    '--engine-strict',
    `file:${join(clone, tarball)}`,
    'my-game',
  );
  expect(megabytesIn(join(temp, 'cache/_npx'))).toBeLessThan(158);
  await make(
    'git',
    'npx',
    '--yes',
    '--allow-git=all',
    `git+${pathToFileURL(clone)}`,
    'my-game',
    '--blank',
  );

  const withoutId = (game) =>
    Object.entries(readFolder(join(temp, game, 'my-game')))
      .filter(([path]) => !/^(\.git|vendor)\//.test(path))
      .map(([path, bytes]) => [path, bytes.toString('latin1').replace(/-[0-9a-f]{8}\b/, '-ID')]);
  expect(withoutId('tarball')).toEqual(withoutId('script'));
  expect(withoutId('git')).toEqual(withoutId('script-blank'));

  await run(temp, 'git', 'clone', 'tarball/my-game', full);
  await run(temp, 'git', 'clone', 'git/my-game', blank);
  cpSync(join(clone, tarball), join(own, 'tickstart.tgz'));
  for (const route of ['tarball', 'git', 'cache/_npx'])
    rmSync(join(temp, route), { recursive: true });
});

test('a clone works under any name', async () => {
  await run(clone, 'npm', 'pkg', 'set', 'name=my-own');
  await run(clone, 'npm', 'ci');
  expect(await run(clone, 'npm', 'test', '--', 'tests/playtests/scripted')).toMatch(/1 passed/);
  expect(await run(clone, 'npm', 'run', 'zip')).toContain('release/my-own-');
  rmSync(clone, { recursive: true });
});

describe.each([
  ['the full game, from the tarball, with pnpm,', full, ['npx', '--yes', 'pnpm@10']],
  ['the blank game, from a git URL, with npm,', blank, ['npm']],
])('%s', (_, game, manager) => {
  test('installs from its own repository alone', async () => {
    await run(game, ...manager, 'install');
    const installed = readdirSync(join(game, 'node_modules'));
    expect(installed).toContain('tickstart');
    expect(installed).not.toContain('puppeteer-core');
  });

  test('passes npm test', async () => {
    expect(await run(game, 'npm', 'test')).toMatch(/Tests +\d+ passed/);
  });

  test('passes npm run check', async () => {
    expect(await run(game, 'npm', 'run', 'check')).toContain('use Prettier code style');
  });

  test('zips', async () => {
    await run(game, 'npm', 'run', 'zip');
    expect([...zipOf(game).keys()]).toContain('index.html');
  });
});

test("playtests also run in Vitest's jsdom environment", async () => {
  expect(await run(blank, 'npm', 'test', '--', '--environment=jsdom')).toMatch(/Tests +\d+ passed/);
});

test("the full game's replays are its own, and end as recorded", async () => {
  const count = readdirSync('tests/replays').length;
  const report = await run(full, 'npm', 'run', 'replay', '--', 'tests/replays');
  expect(report).toContain(`${count} of ${count} replays`);
});

test("on a game's dev server there is one Phaser, and a crash names the owner's file and line", async () => {
  const path = join(full, 'src/entities/Gem.ts');
  const lines = readFileSync(path, 'utf8').split('\n');
  const at = lines.findIndex((line) => line.includes('this.rotation ='));
  writeFileSync(path, lines.with(at, "if (time > 500) throw new Error('planted');").join('\n'));
  await onDevServer(full, '?level=1-first-steps', async (page, fetched) => {
    await page.getByText(`at src/entities/Gem.ts:${at + 1}`).waitFor();
    expect(await page.evaluate('game.scene.keys.Game instanceof Phaser.Scene')).toBe(true);
    // By what they hold, as Vite may serve one module through a second that only passes it on.
    const urls = [...new Set(fetched)].filter((url) => url.startsWith('http'));
    const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
    for (const definition of [
      /VERSION: ["']3\.90\.0/,
      /^export class Loop /m,
      /function installPatches\(/,
    ])
      expect(urls.filter((_, i) => definition.test(texts[i]))).toEqual([expect.any(String)]);
  });
});

test("a Phaser project of one's own gets the loop and replays from the package alone", async () => {
  cpSync('tests/e2e/own-project', own, { recursive: true });
  await run(own, 'npm', 'init', '--yes');
  await run(own, 'npm', 'install', 'phaser@3.90.0', 'vite@8', 'typescript@6.0', './tickstart.tgz');
  await run(
    own,
    'npx',
    'tsc',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--noUnusedLocals',
    '--noUnusedParameters',
    'main.ts',
  );
  await onDevServer(own, '', expectReplay);
  await run(own, 'npx', 'vite', 'build');
});

async function onDevServer(cwd, query, use) {
  const browser = await launchQuick();
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--port', '0'], {
    cwd,
    env,
  });
  try {
    const address = await new Promise((found, fail) => {
      server.stdout.on('data', (text) => /http:\S+/.test(text) && found(/http:\S+/.exec(text)[0]));
      server.on('exit', () => fail(new Error(`Vite has stopped. ${server.stderr.read()}`)));
    });
    const [page, fetched] = [await browser.newPage(), []];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(address + query);
    await use(page, fetched);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Opens a game's zip as itch.io would, at its menu. */
async function playZip(game, play) {
  const host = await hostGames({ game: zipOf(game) }, { width: 640, height: 360 });
  const browser = await launchChromium();
  try {
    const player = await Player.open(await browser.newPage(), host.pageUrl('game'));
    await player.click(0, 0);
    await player.reach('Menu');
    await play(player);
    expect(player.errors).toEqual([]);
  } finally {
    await browser.close();
    await host.close();
  }
}

test('the blank zip plays in Chromium, and a win there replays in Node', async () => {
  await playZip(blank, async (player) => {
    expect(await player.read(() => document.title)).toBe(TITLE);
    await player.press('Enter');
    await player.reach('Game');

    const x = () => player.read(() => window.game.scene.keys.Game.player.x);
    const start = await x();
    await player.page.keyboard.down('ArrowRight');
    await player.step(500);
    expect(await x()).toBeGreaterThan(start + 100);
    await player.step(3000);
    await player.reach('Complete');

    const replay = await player.read(() => window.game.scene.keys.Game.replay.recording());
    writeFileSync(join(temp, 'win.json'), JSON.stringify(replay));
  });
  expect(await run(blank, 'npm', 'run', 'replay', '--', join(temp, 'win.json'))).toContain('won');
});

test('the tutorial turns the blank game into a platformer that passes its checks', async () => {
  expect(followTutorial(blank)).toContain('tests/playtests/spikes.test.ts');
  expect(await run(blank, 'npm', 'test')).toMatch(/Tests +4 passed/);
  await run(blank, 'npm', 'run', 'check');
  await run(blank, 'npm', 'run', 'zip');
  expect([...zipOf(blank).keys()]).toContain('assets/levels/2-spikes.json');
  expect([...zipOf(blank).keys()]).toContain('assets/audio/sfx/jump.sfxr.wav');
  await playZip(blank, async (player) => {
    await player.read(() => void window.game.scene.keys.Menu.go('Game', { level: '2-spikes' }));
    await player.step(100);
    await player.reach('Game');
    await player.step(500);
    await player.page.keyboard.down('Space');
    await player.step(100);
    expect(
      await player.read(() => window.game.scene.keys.Game.player.body.velocity.y),
    ).toBeLessThan(0);
  });

  // The page says that its last test notices a jump with no buffer.
  const player = join(blank, 'src/entities/Player.ts');
  writeFileSync(player, readFileSync(player, 'utf8').replace('TICKS = 6', 'TICKS = 1'));
  await expect(run(blank, 'npm', 'test')).rejects.toThrow(/FAIL.*just before landing/);
});
