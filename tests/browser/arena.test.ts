// What the arena template's playtests cannot reach: a real pad, and what an earlier release has stored.
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hostGames } from '../../tools/itch/host.ts';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchQuick } from './launch.ts';
import { byPad } from './puzzlePlayers.ts';
import { buildRelease } from './release.ts';

const temp = mkdtempSync(join(tmpdir(), 'arena-'));
const root = join(temp, 'game');
const files = gameFiles({ folder: 'game', template: 'arena', packed: ['vendor/none.tgz', ''] });
writeAll(root, files);
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
const host = await hostGames({ arena: await buildRelease(root, {}) });
const url = `http://localhost:${new URL(host.pageUrl('arena')).port}/html/arena/index.html`;
const browser = await launchQuick();
afterAll(async () => {
  await Promise.all([browser.close(), host.close()]);
  rmSync(temp, { recursive: true });
});

test('the table that 0.3.0 stored opens, with every score but its 0', async () => {
  const { GAME_ID } = await import(join(root, 'src/config.ts'));
  const stored = readFileSync('tests/services/storage/samples/arena-scores-0.3.0.json', 'utf8');
  const { player, skip, choose } = await byPad(browser, url);
  await player.read((entry) => localStorage.setItem(...entry), [`${GAME_ID}:scores`, stored]);
  await player.page.reload();
  await player.reach('Intro');
  await skip();
  await choose('Best scores');
  await player.reach('Scores');
  expect((await player.read(() => window.said())).join(', ')).toContain(
    '1, 460, Wave 4, 1 player, 2, 190, Wave 3, 1 player, ' +
      '3, 90, Wave 2, 2 players, 4, 50, Wave 2, 1 player, Play',
  );
  expect(player.errors).toEqual([]);
  await player.page.close();
});

test.each([
  ['One player', ['left']],
  ['Two players', ['left', 'right']],
])('a pad takes the cards for %s', async (mode, sides) => {
  const { player, skip, choose, press } = await byPad(browser, url);
  await skip();
  await choose(mode);
  await player.reach('Game');
  await player.read(() => {
    const game = window.game.scene.keys.Game;
    game.time.delayedCall(0, () => game.winWave());
  });
  await player.step(1500);
  await player.reach('Upgrade');

  const wanted = [];
  for (const side of sides) {
    await player.step(400);
    const hand = await player.read(() => window.shown().flatMap((it) => it.upgrade?.picture ?? []));
    wanted.push([hand.at(side === 'left' ? 0 : -1)]);
    await press(side, 'A');
    await player.step(500);
  }
  await player.reach('Game');
  const taken = await player.read(() =>
    window.game.scene.keys.Game.ships.map(({ upgrades }) => upgrades.map(({ picture }) => picture)),
  );
  expect(taken).toEqual(wanted);
  expect(player.errors).toEqual([]);
  await player.page.close();
});
