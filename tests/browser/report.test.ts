// From a run in the browser, through the report's page on the disk, back to that moment on the dev server.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
const [url, browser] = [await project.serve(), await launchQuick()];
afterAll(() => Promise.all([browser.close(), project.remove()]));

const hear = (player, words) =>
  player.until((words) => document.body.textContent.includes(words), words);
const stored = (player) =>
  player.read(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test("a mark opens its moment, and the stranger's win is not saved", async () => {
  const tester = await Player.open(await browser.newPage(), `${url}?level=1-first-steps`, 'Game');
  await tester.page.keyboard.down('KeyD');
  await tester.until(() => window.game.scene.keys.Game.loop.tick > 40);
  const { replay, x } = await tester.read(() => {
    const scene = window.game.scene.keys.Game;
    return { replay: scene.replay.recording(), x: scene.player.x };
  });
  await tester.page.close();
  expect(replay.build).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);

  writeFileSync(join(project.root, 'left.json'), JSON.stringify(replay));
  cpSync('tests/replays/1-first-steps.replay.json', join(project.root, 'win.json'));
  const command = ['tools/new-game/index.js', '--run', 'report', '--port', new URL(url).port];
  execFileSync(process.execPath, [...command, 'left.json', 'win.json'], {
    cwd: project.root,
    env: { ...process.env, INIT_CWD: project.root },
  });

  const page = await browser.newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(join(project.root, 'release/report/index.html')).href);
  expect(fetched.filter((address) => !/^(file|data):/.test(address))).toEqual([]);
  const linkOf = async (selector) =>
    url + new URL(await page.locator(selector).getAttribute('href')).search;
  const [gaveUp, win] = [await linkOf('.map .left a'), await linkOf('.results a')];
  await page.getByLabel('Gave up').uncheck();
  expect(await page.locator('.map .left use').isVisible()).toBe(false);

  const owner = await Player.open(page, gaveUp, 'Game');
  await hear(owner, `At tick ${replay.ticks}.`);
  expect(await owner.read(() => window.game.scene.keys.Game.player.x)).toBe(x);

  const before = await stored(owner);
  await Player.open(page, win.replace('tick=0', 'tick=1000'), 'Game');
  await hear(owner, 'At tick 1000. Press a key to go on. This tab saves nothing.');
  await owner.press('KeyA');
  await owner.until(() => window.game.scene.keys.Game.outcome === 'won');
  await owner.read(() => window.step(2000));
  expect(await stored(owner)).toBe(before);

  for (const run of ['0123456789ab', '../../../win.json?']) {
    await page.goto(`${url}?run=${encodeURIComponent(run)}`);
    await hear(owner, 'The last report does not have it.');
  }
});
