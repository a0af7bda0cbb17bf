import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchQuick } from './launch.ts';
import { byPad, byTouch } from './puzzlePlayers.ts';
import { buildRelease } from './release.ts';

const temp = mkdtempSync(join(tmpdir(), 'puzzle-'));
const root = join(temp, 'game');
writeAll(root, gameFiles({ folder: 'game', template: 'puzzle', packed: ['vendor/none.tgz', ''] }));
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
const host = await hostGames({ puzzle: await buildRelease(root, {}) });
const url = `http://localhost:${new URL(host.pageUrl('puzzle')).port}/html/puzzle/index.html`;
const browser = await launchQuick();
afterAll(async () => {
  await Promise.all([browser.close(), host.close()]);
  rmSync(temp, { recursive: true });
});

test.each([
  ['touch', byTouch],
  ['a pad', byPad],
])('the puzzle is played to a name in the top ten by %s alone', async (_device, sitDown) => {
  const { player, skip, choose, move, sign } = await sitDown(browser, url);
  const said = () => player.read(() => window.said());
  const score = () => player.read(() => window.game.scene.keys.Game.state.score);
  const begin = async () => {
    await player.reach('Intro');
    await skip();
    await player.reach('Menu');
    await choose('Daily game');
    await player.reach('Game');
  };

  await begin();
  await move();
  const first = await score();
  expect(first).toBeGreaterThan(0);
  await player.page.reload();
  await begin();
  expect(await score()).toBe(first);

  while (!(await said()).includes('No room left')) {
    const before = await score();
    await move();
    expect(await score()).toBeGreaterThan(before);
  }
  const last = await score();
  await sign();
  await player.reach('Scores');
  expect(await said()).toEqual(expect.arrayContaining(['1', 'AB', `${last}`]));
  expect(player.errors).toEqual([]);
  await player.page.close();
});
