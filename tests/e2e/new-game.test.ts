import {
  cpSync,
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
import { launchChromium } from '../browser/launch.ts';
import { Player } from '../browser/player.ts';
import { readFolder } from '../tools/new-game/folder.ts';
import { env, run } from './terminal.ts';
import { followTutorial } from './tutorial.ts';

const TITLE = `Ёж's "$&" \\ </title><b>`;

const temp = mkdtempSync(join(tmpdir(), 'tickstart-e2e-'));
const clone = join(temp, 'clone');
const [full, blank] = [join(temp, 'tarball/my-game'), join(temp, 'git/my-game')];
const zipOf = (game) => readZip(join(game, 'release/my-game-0.1.0.zip'));

beforeAll(async () => {
  // A git URL sees only what is committed, so commit the working tree to a repository of its own.
  for (const name of readdirSync('.')) {
    if (!/^(\.git|node_modules|dist|release)$/.test(name))
      cpSync(name, join(clone, name), { recursive: true });
  }
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Test');

  // npx keeps what it installs for good. Share npm's downloads, and keep the rest in `temp`.
  const downloads = join((await run(temp, 'npm', 'config', 'get', 'cache')).trim(), '_cacache');
  env.npm_config_cache = join(temp, 'cache');
  for (const folder of [downloads, env.npm_config_cache]) mkdirSync(folder, { recursive: true });
  symlinkSync(downloads, join(env.npm_config_cache, '_cacache'), 'junction');
}, 120_000);

afterAll(() => rmSync(temp, { recursive: true, force: true }), 120_000);

test('a tarball, a git URL and a clone give the same files', async () => {
  const make = (route, ...command) => run(join(temp, route), ...command, '--title', TITLE);
  await make('script', 'npm', '--prefix', clone, 'run', 'new', '--', 'my-game');
  await make('script-blank', 'npm', '--prefix', clone, 'run', 'new', '--', 'my-game', '--blank');
  const tarball = (await run(clone, 'npm', 'pack', '--silent')).trim();
  await make('tarball', 'npx', '--yes', `file:${join(clone, tarball)}`, 'my-game');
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
    Object.entries(readFolder(game)).map(([path, bytes]) => [
      path,
      bytes.toString('latin1').replace(/my-game-[0-9a-f]{8}/, 'ID'),
    ]);
  expect(withoutId(full)).toEqual(withoutId(join(temp, 'script/my-game')));
  expect(withoutId(blank)).toEqual(withoutId(join(temp, 'script-blank/my-game')));
});

describe.each([
  ['the full game, from the tarball,', full],
  ['the blank game, from a git URL,', blank],
])('%s', (_, game) => {
  test('installs from its lockfile', async () => {
    await run(game, 'npm', 'ci');
    const installed = readdirSync(join(game, 'node_modules'));
    expect(installed).toContain('phaser');
    expect(installed).not.toContain('playwright-core');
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

test("the full game's replays are its own, and end as recorded", async () => {
  const count = readdirSync('tests/replays').length;
  const report = await run(full, 'npm', 'run', 'replay', '--', 'tests/replays');
  expect(report).toContain(`${count} of ${count} replays`);
});

test('the blank zip plays in Chromium, and a win there replays in Node', async () => {
  const host = await hostGames({ game: zipOf(blank) }, { width: 640, height: 360 });
  const browser = await launchChromium();
  try {
    const player = await Player.open(await browser.newPage(), host.pageUrl('game'));
    expect(await player.read(() => document.title)).toBe(TITLE);
    await player.click(0, 0);
    await player.reach('Menu');
    await player.press('Enter');
    await player.reach('Game');

    const x = () => player.read(() => window.game.scene.keys.Game.player.x);
    const start = await x();
    await player.page.keyboard.down('ArrowRight');
    await player.step(500);
    expect(await x()).toBeGreaterThan(start + 100);
    await player.step(3000);
    await player.reach('Complete');
    expect(player.errors).toEqual([]);

    const replay = await player.read(() => window.game.scene.keys.Game.replay.recording());
    writeFileSync(join(temp, 'win.json'), JSON.stringify(replay));
  } finally {
    await browser.close();
    await host.close();
  }
  expect(await run(blank, 'npm', 'run', 'replay', '--', join(temp, 'win.json'))).toContain('won');
});

test('the tutorial turns the blank game into a platformer that passes its checks', async () => {
  expect(followTutorial(blank)).toContain('tests/playtests/spikes.test.ts');
  expect(await run(blank, 'npm', 'test')).toMatch(/Tests +4 passed/);
  await run(blank, 'npm', 'run', 'check');
  await run(blank, 'npm', 'run', 'zip');
  expect([...zipOf(blank).keys()]).toContain('assets/levels/2-spikes.json');

  // The page says that its last test notices a jump with no buffer.
  const player = join(blank, 'src/entities/Player.ts');
  writeFileSync(player, readFileSync(player, 'utf8').replace('TICKS = 6', 'TICKS = 1'));
  await expect(run(blank, 'npm', 'test')).rejects.toThrow(/FAIL.*just before landing/);
});
