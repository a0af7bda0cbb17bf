import { readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchChromium } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
const [url, browser] = [await project.serve(), await launchChromium()];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), project.remove()]));

const open = async (query, first = 'Game') =>
  Player.open(await browser.newPage(), url + query, first);
const hear = (player, words) =>
  player.until((words) => document.querySelector('output')?.textContent.includes(words), words);
const state = (player) =>
  player.read(() => {
    const { loop, player, level, gems } = window.game.scene.keys.Game;
    return { level: level.name, tick: loop.tick, x: player.x, gems: gems.total };
  });

async function walk(player, ms) {
  await player.page.keyboard.down('d');
  await player.step(ms);
  await player.page.keyboard.up('d');
}

test('?level= and ?scene= start there, and a wrong name lists the right ones', async () => {
  expect((await state(await open('?level=2-slow-down'))).level).toBe('2-slow-down');
  expect((await open('?scene=Settings', 'Settings')).errors).toEqual([]);
  expect(await (await open('?level=nowhere', null)).fault()).toMatch(
    /no level "nowhere".*1-first-steps/,
  );
});

test('saving code replays the run under the new code, and waits for a key', async () => {
  const player = await open('?scene=Game');
  const start = (await state(player)).x;
  await walk(player, 500);
  await player.press('Escape'); // as when the editor takes the focus
  const before = await state(player);

  project.edit('src/entities/Player.ts', 'const SPEED = 5 *', 'const SPEED = 2.5 *');
  await hear(player, `At tick ${before.tick}.`);
  await player.step(1000);
  const after = await state(player);
  expect(after.tick).toBe(before.tick);
  expect(after.x - start).toBeCloseTo((before.x - start) / 2);

  await player.press('s');
  expect((await state(player)).tick).toBeGreaterThan(before.tick);

  project.edit(
    'src/entities/Gem.ts',
    'scene.gems.total++;',
    'scene.time.delayedCall(5, () => scene.lose());',
  );
  await hear(player, 'starts afresh');
  project.edit('src/entities/Gem.ts', /scene.time.delayedCall.*/, 'scene.gems.total++;');
  project.edit('src/entities/Player.ts', 'const SPEED = 2.5 *', 'const SPEED = 5 *');
});

test('the run survives a save of config.ts, which restarts the server', async () => {
  const player = await open('?level=1-first-steps');
  await walk(player, 300);
  await player.press('Escape');
  const before = await state(player);
  project.edit('src/config.ts', /$/, '// saved\n');
  await hear(player, `At tick ${before.tick}.`);
  expect(await state(player)).toEqual(before);
});

test('a saved map comes into the running level with no reload', async () => {
  const player = await open('?level=1-first-steps');
  await walk(player, 300);
  await player.press('Escape');
  await player.read(() => (window.samePage = true));
  const before = await state(player);
  project.edit(
    'public/assets/levels/1-first-steps.tmx',
    '</objectgroup>',
    '<object id="999" type="gem" x="150" y="150"/></objectgroup>',
  );
  await hear(player, `At tick ${before.tick}.`);
  expect(await state(player)).toEqual({ ...before, gems: before.gems + 1 });
  expect(await player.read(() => window.samePage)).toBe(true);
});

test('the debug panel steps, rewinds, saves and loads, and changes the rate', async () => {
  const player = await open('?level=1-first-steps');
  const { page } = player;
  const control = (name) => page.locator('.lil-controller', { hasText: name });
  const click = (name) => control(name).locator('button, [type=checkbox]').dispatchEvent('click');
  const type = async (name, value) => {
    await control(name).locator('input').focus();
    await control(name).locator('input').fill(String(value));
    await page.keyboard.press('Enter');
    await player.step(1);
  };
  const loop = (key) => player.read((key) => window.game.scene.keys.Game.loop[key], key);

  expect(await page.locator('.lil-gui').first().isVisible()).toBe(false);
  await player.press('Backquote');
  await walk(player, 400);
  await click('single step');
  const earlier = await state(player);
  await player.step();
  expect(await state(player)).toEqual(earlier);
  await click('paused');
  await player.until(() => !window.game.scene.keys.Game.loop.paused);
  await walk(player, 1500);

  const download = page.waitForEvent('download');
  await click('save the replay');
  const file = await (await download).path();
  const { ticks } = JSON.parse(readFileSync(file, 'utf8'));
  const later = await state(player);
  expect(ticks).toBe(later.tick);

  await type('rewind to tick', earlier.tick);
  await hear(player, `At tick ${earlier.tick}.`);
  expect(await state(player)).toEqual(earlier);

  const load = async (files) => {
    const chooser = page.waitForEvent('filechooser');
    await control('load a replay').locator('button').press('Enter');
    await (await chooser).setFiles(files);
  };
  await load({ name: 'notes.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await hear(player, 'notes.json is not a replay');
  await load(file);
  await player.until(() => window.game.scene.keys.Game.replay.playing);
  await player.until(() => !window.game.scene.keys.Game.replay.playing);
  expect((await state(player)).x).toBe(later.x);

  const wrongEnd = JSON.parse(readFileSync(file, 'utf8'));
  wrongEnd.last.checksum = 'other';
  await load({
    name: 'end.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(wrongEnd)),
  });
  await hear(player, `and ${ticks}. The level has not changed`);

  await click('physics bodies');
  await click('interpolate');
  await type('tick rate', 10);
  await type('slomo', 4);
  expect([
    await loop('rate'),
    await loop('tick'),
    await loop('slomo'),
    await loop('interpolate'),
  ]).toEqual([10, 0, 4, false]);
  expect(await player.read(() => window.game.scene.keys.Game.physics.world.drawDebug)).toBe(true);
  expect(player.errors).toEqual([]);
});
