// Live tuning in the demo: from a slider, through tuning.json, to the checker and the release.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
const [url, browser] = [await project.serve(), await launchQuick()];
const FILE = join(project.root, 'tuning.json');
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  rmSync(FILE, { force: true });
});
afterAll(() => Promise.all([browser.close(), project.remove()]));

const inFile = () => existsSync(FILE) && JSON.parse(readFileSync(FILE, 'utf8'));
const row = ({ page }) => page.locator('.lil-controller', { hasText: /^speed/ });
const shown = (player) => row(player).locator('input').inputValue();
const xOf = (player) => player.read(() => window.game.scene.keys.Game.player.x);
const recording = (player) => player.read(() => window.game.scene.keys.Game.replay.recording());
const hear = (player, words) =>
  player.until((words) => document.body.textContent.includes(words), words);

async function open() {
  const player = await Player.open(await browser.newPage(), `${url}?level=1-first-steps`, 'Game');
  await player.press('Backquote');
  await player.read(() => (window.samePage = true));
  return player;
}

async function type(player, value) {
  await row(player).locator('input').fill(String(value));
  await player.page.keyboard.press('Enter');
}

/** Walks right, and returns how fast that was. */
async function walk(player, ms) {
  await player.page.keyboard.down('d');
  await player.step(ms);
  const speed = await player.read(() => window.game.scene.keys.Game.player.body.velocity.x);
  await player.page.keyboard.up('d');
  return speed;
}

test('a slider works at once and is kept; in a pause it draws two paths; the code wins when edited', async () => {
  const player = await open();
  const { page } = player;
  const start = await xOf(player);
  await type(player, 240);
  expect(await walk(player, 500)).toBe(240);
  await expect.poll(inFile).toEqual({ 'player.speed': { value: 240, inCode: 480 } });

  await player.press('Escape');
  const walked = (await xOf(player)) - start;
  const box = await row(player).locator('.lil-slider').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + 5);
  await page.mouse.up();
  await hear(player, 'The yellow one has the new numbers');
  const speed = Number(await shown(player));
  expect(speed).toBeCloseTo(360, -2);
  await expect
    .poll(() => player.step(1).then(() => xOf(player)))
    .toBeCloseTo(start + (walked * speed) / 240);
  const widthOf = (id) => page.$eval(id, (path) => path.getBBox().width);
  expect((await widthOf('#new-path')) / (await widthOf('#old-path'))).toBeCloseTo(speed / 240, 1);
  await expect.poll(() => inFile()['player.speed'].value).toBe(speed);
  expect(await player.read(() => window.samePage)).toBe(true);

  project.edit('src/entities/Player.ts', 'speed: 5 *', 'speed: 1.25 *');
  await hear(player, 'the code has since changed from 480 to 120, so 120 is used');
  await hear(player, 'At tick');
  expect(await xOf(player)).toBeCloseTo(start + walked / 2);
  await player.press('Backquote');
  await page.getByText('forget unused entries').dispatchEvent('click');
  await expect.poll(inFile).toEqual({});
  project.edit('src/entities/Player.ts', 'speed: 1.25 *', 'speed: 5 *');
  expect(player.errors).toEqual([]);
});

test('an edit by hand comes in with no reload, can be reset, and is never written over if bad', async () => {
  const player = await open();
  writeFileSync(FILE, '{ "player.speed": 100, "player.gone": 1 }');
  await hear(player, 'has 1 for player.gone, but the game has declared no such number');
  expect([await shown(player), await walk(player, 100)]).toEqual(['100', 100]);
  await player.page.getByTitle('Reset player.speed to 480').dispatchEvent('click');
  await expect.poll(inFile).toEqual({ 'player.gone': { value: 1 } });
  expect(await player.read(() => window.samePage)).toBe(true);

  const keep = (change) =>
    player.page.evaluate(`import('/@vite/client').then((vite) =>
      vite.createHotContext('/test').send('tuning:keep', ${JSON.stringify(change)}))`);
  await keep({ name: 'player.other', value: 1 });
  await hear(player, 'The game has not declared player.other.');
  await keep({ name: 'player.speed', value: 9999 });
  await hear(player, 'player.speed must be from 0 to 1440.');
  await keep({ name: 'player.speed', value: '300' });
  await hear(player, 'It is not a name with a finite number.');
  expect(inFile()).toEqual({ 'player.gone': { value: 1 } });

  writeFileSync(FILE, '{ "player.speed": 100,');
  await player.until(() => !!document.querySelector('vite-error-overlay'));
  await keep({ name: 'player.speed', value: 300 });
  await hear(player, 'The change was not kept. tuning.json is not JSON');
  expect(readFileSync(FILE, 'utf8')).toBe('{ "player.speed": 100,');
  writeFileSync(FILE, '{ "player.speed": 200 }');
  await player.until(() => !window.samePage && window.active() === 'Game');
  expect(await shown(player)).toBe('200');
});

test('the checker and a release play by the file, and never by the numbers in a replay', async () => {
  const player = await open();
  await walk(player, 500);
  const [replay, x] = [await recording(player), await xOf(player)];
  await type(player, 240);
  await expect.poll(inFile).toHaveProperty(['player.speed']);

  const path = join(project.root, 'run.json');
  const check = (...flags) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'tools/replay.ts', ...flags, path], {
      cwd: project.root,
      encoding: 'utf8',
    }).stdout;
  writeFileSync(path, JSON.stringify(replay));
  expect(check()).toMatch(/FAILED.*recorded with player.speed at 480, which is now 240/);
  expect(check('--accept')).toMatch(/^accepted/);
  expect(JSON.parse(readFileSync(path, 'utf8')).tuning['player.speed'][0][2]).toBe(240);

  const { root } = project;
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  expect(spawnSync(process.execPath, [vite, 'build'], { cwd: root, env }).status).toBe(0);
  const scripts = readdirSync(join(root, 'dist/assets')).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(join(root, 'dist/assets', name), 'utf8')).join();
  expect(code.match(/seconds of path|tuning:keep|tuning\.json|declared twice/g)).toBeNull();

  const server = await preview({ root, logLevel: 'silent', preview: { port: 0 } });
  try {
    const fan = await Player.open(await browser.newPage(), server.resolvedUrls.local[0]);
    await fan.startLevel();
    const start = await xOf(fan);
    await fan.read((replay) => void window.game.scene.keys.Game.replay.play(replay), replay);
    await fan.until(() => window.game.scene.keys.Game.replay.playing);
    await fan.until(() => !window.game.scene.keys.Game.replay.playing);
    expect((await xOf(fan)) - start).toBeCloseTo((x - start) / 2);
    expect(await recording(fan)).not.toHaveProperty('tuning');
  } finally {
    await server.close();
  }
});
