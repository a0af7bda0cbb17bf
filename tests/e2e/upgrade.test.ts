// Games made and played with the first release take the upgrade, and lose nothing.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { hostGames, readZip } from '../../tools/itch/host.ts';
import { launchChromium } from '../browser/launch.ts';
import { Player } from '../browser/player.ts';
import { checkOutFirstRelease, makeOldGame } from '../tools/new-game/firstRelease.ts';
import { run } from './terminal.ts';
import { followTutorial } from './tutorial.ts';

const temp = mkdtempSync(join(tmpdir(), 'tickstart-upgrade-'));
afterAll(() => rmSync(temp, { recursive: true, force: true }), 120_000);
const release = checkOutFirstRelease(join(temp, 'release'));

/** Run by the first release: plays each level, and keeps the replays and what was stored. */
const PLAY = `
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { ACTIONS } from '../../src/config';
import { save } from '../../src/systems/storage';
import { levelNames } from '../../src/systems/assets';
import { playtest } from '../../tools/headless/playtest';

test('plays', async () => {
  mkdirSync('release/old', { recursive: true });
  const actions = Object.keys(ACTIONS);
  for (const level of levelNames) {
    const run = await playtest(level);
    for (let i = 0; i < 40; i++) run.hold([actions[(i * i) % actions.length], actions[i % 3]], 17);
    writeFileSync('release/old/' + level + '.json', JSON.stringify(run.scene.replay.recording()));
    (await playtest(level)).wait(30).scene.win();
  }
  save.update((data) => Object.assign(data, { music: 0.3, bindings: { left: { keyboard: ['KeyJ'], gamepad: [] } } }));
  writeFileSync('release/stored.json', JSON.stringify({ ...localStorage }));
});`;

function editTheme(game) {
  const theme = join(game, 'src/systems/ui/theme.ts');
  const edited = readFileSync(theme, 'utf8').replace('0x00dd00', '0xff00ff');
  writeFileSync(theme, edited.replace('width: 1000', 'width: 1400'));
  for (const path of ['public/assets/levels', 'tests/playtests/scripted.test.ts']) {
    rmSync(join(game, path), { recursive: true });
  }
}

const blank = (folder) => makeOldGame(release, folder, '--blank');
const GAMES = {
  'the demo': (folder) => makeOldGame(release, folder),
  'the blank game': blank,
  'the finished tutorial': (folder) => followTutorial(blank(folder)),
  'a game with an edited theme and no levels': (folder) => editTheme(blank(folder)),
  'a plain clone': (folder) => cpSync(release, folder, { recursive: true }),
};

describe.each(Object.keys(GAMES))('%s', (name) => {
  const game = join(temp, name.replaceAll(' ', '-'));
  const themed = name.includes('theme');

  test('is played with the first release, and takes the upgrade', async () => {
    GAMES[name](game);
    await run(game, 'npm', 'ci');
    const play = join(game, 'tests/playtests/play.test.ts');
    writeFileSync(play, PLAY);
    await run(game, 'npx', 'vitest', 'run', play);
    rmSync(play);
    const report = await run(game, 'node', resolve('tools/new-game'), '--upgrade');
    expect(report).not.toContain('.yours');
    await run(game, 'npm', 'ci');
  });

  test('passes its own old tests and checks, and zips', async () => {
    expect(await run(game, 'npm', 'test')).toMatch(themed ? /Test Files +1/ : /Tests +\d+ passed/);
    await run(game, 'npm', 'run', 'check');
    expect(await run(game, 'npm', 'run', 'zip')).toContain('.zip: ');
  });

  test.skipIf(themed)('plays its old replays bit for bit', async () => {
    const report = await run(game, 'npm', 'run', 'replay', '--', 'release/old', 'tests/replays');
    expect(report).toMatch(/^([1-9]\d*) of \1 replays/m);
  });

  test('opens its old saves, and keeps its look', async () => {
    const stored = JSON.parse(readFileSync(join(game, 'release/stored.json'), 'utf8'));
    const zip = readdirSync(join(game, 'release')).find((file) => file.endsWith('.zip'));
    const files = readZip(join(game, 'release', zip));
    const host = await hostGames({ game: files }, { width: 640, height: 360 });
    const browser = await launchChromium(['--disable-3d-apis']);
    try {
      const page = await browser.newPage();
      await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      const player = await Player.open(page, host.pageUrl('game'));
      await player.click(0, 0);
      await player.reach('Menu');
      await player.read(() => (window.paint = true));
      await player.step(500);
      const spot = await player.spot(themed ? -650 : -450, (await player.item('Play')).y);
      const pixel = await page.screenshot({ clip: { ...spot, width: 1, height: 1 } });
      const colour = (await sharp(pixel).raw().toBuffer()).toString('hex', 0, 3);
      expect(colour).toBe(themed ? 'ff00ff' : '00dd00');
      await player.read(() => (window.paint = false));

      const settings = await player.read(() => {
        const { audio, controls } = window.game.scene.keys.Menu;
        return [audio.volumes.music, controls.bindings.left.keyboard];
      });
      expect(settings).toEqual([0.3, ['KeyJ']]);
      if (!themed) {
        await player.press('ArrowDown', 'Enter');
        expect(await player.read(() => window.menu().items[0].value())).toBe('0:00.50');
        await player.press('Enter');
        await player.reach('Game');
        await player.press('Escape');
        await player.reach('Pause');
      }
      expect(await player.read(() => ({ ...localStorage }))).toMatchObject(stored);
      expect(player.errors).toEqual([]);
    } finally {
      await browser.close();
      await host.close();
    }
  });
});
