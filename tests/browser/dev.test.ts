import { readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
const [url, browser] = [await project.serve(), await launchQuick()];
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

function panelOf(player) {
  const { page } = player;
  const control = (name) => page.locator('.lil-controller', { hasText: name });
  const click = (name) => control(name).locator('button, [type=checkbox]').dispatchEvent('click');
  const type = async (name, value) => {
    await control(name).locator('input').focus();
    await control(name).locator('input').fill(String(value));
    await page.keyboard.press('Enter');
    await player.step(1);
  };
  const load = async (files) => {
    const chooser = page.waitForEvent('filechooser');
    await control('load a replay').locator('button').press('Enter');
    await (await chooser).setFiles(files);
  };
  return { control, click, type, load };
}

test('?level= and ?scene= start there, and a wrong name lists the right ones', async () => {
  expect((await state(await open('?level=2-slow-down'))).level).toBe('2-slow-down');
  expect((await open('?scene=Settings', 'Settings')).errors).toEqual([]);
  await faultOf(await open('?level=nowhere', null), /no level "nowhere".*1-first-steps/);
});

test('saving code replays the run under the new code, and waits for a key', async () => {
  const player = await open('?scene=Game');
  const start = (await state(player)).x;
  await walk(player, 500);
  await player.press('Escape'); // as when the editor takes the focus
  const before = await state(player);

  project.edit('src/entities/Player.ts', 'speed: 5 *', 'speed: 2.5 *');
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
  project.edit('src/entities/Player.ts', 'speed: 2.5 *', 'speed: 5 *');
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
  const { click, type, load } = panelOf(player);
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

/** Frames that run by themselves, so that an exception in one reaches the page. */
const stepUncaught = (player, ms = 100) =>
  player.read((ms) => void setTimeout(() => window.step(ms)), ms);
const faultOf = (player, pattern) =>
  expect
    .poll(async () => {
      await stepUncaught(player);
      return player.read(() => document.querySelector('#fault[open] pre')?.textContent);
    })
    .toMatch(pattern);

test('rewinding works twice to one tick and to 0, and the notice and the rate keep up', async () => {
  const player = await open('?level=1-first-steps');
  const { type, click, control } = panelOf(player);
  await player.press('Backquote');
  await walk(player, 600);
  for (const tick of [20, 20, 0, 30]) {
    await type('rewind to tick', tick);
    await hear(player, `At tick ${tick}.`);
    await click('single step');
    await hear(player, `At tick ${tick + 1}.`);
  }
  await click('paused');
  await player.until(() => !document.querySelector('output'));

  await player.read(() => {
    const { replay } = window.game.scene.keys.Game;
    replay.play({ ...replay.recording(), rate: 30 });
  });
  await player.step();
  expect(await control('tick rate').locator('input').inputValue()).toBe('30');
});

test('a crash names its line, and can be stepped up to from its replay', async () => {
  const path = 'src/entities/Player.ts';
  const spin = "if (actions.pressed('rotate')) audio.play('spin');";
  project.edit(path, spin, "if (actions.pressed('rotate')) throw new Error('dizzy');");
  const line = readFileSync(`${project.root}/${path}`, 'utf8').split('dizzy')[0].split('\n').length;
  const player = await open('?level=1-first-steps');
  const { type, click, load } = panelOf(player);
  await walk(player, 600);
  await player.page.keyboard.press('r');
  await faultOf(player, `dizzy\nat ${path}:${line}`);
  const replay = await player.read(() => window.game.scene.keys.Game.replay.recording());

  await player.page.keyboard.press('Backquote');
  await load({
    name: 'crash.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(replay)),
  });
  await player.until(() => window.game.scene.keys.Game.replay.playing && !window.game.isPaused);
  await faultOf(player, 'dizzy');
  await type('rewind to tick', replay.ticks - 2);
  await hear(player, `At tick ${replay.ticks - 2}.`);
  await click('single step');
  await hear(player, `At tick ${replay.ticks - 1}.`);
  await click('single step');
  await faultOf(player, `at tick ${replay.ticks}:\nError: dizzy`);
  project.edit(path, /if .*dizzy.*/, spin);
});

test('a key that is let go during a crash is up after a rewind', async () => {
  const player = await open('?level=1-first-steps');
  await player.press('Backquote');
  await player.page.keyboard.down('d');
  await player.step(500);
  await player.read(() => {
    window.game.events.once('step', () => null.crash);
    setTimeout(() => window.step(1));
  });
  await faultOf(player, 'crash');
  await player.page.keyboard.up('d');
  await panelOf(player).type('rewind to tick', 10);
  await hear(player, 'At tick 10.');
  await player.press('s');
  const { tick } = await state(player);
  const isHeld = await player.read(() => window.game.scene.keys.Game.actions.held('right'));
  expect([tick > 10, isHeld]).toEqual([true, false]);

  for (const thrown of ["'a string'", "new DOMException('a refusal')"]) {
    await player.read((thrown) => {
      const { events } = window.game.scene.keys.Game;
      events.once('create', () =>
        events.once('update', () => {
          throw eval(thrown);
        }),
      );
    }, thrown);
    await panelOf(player).type('rewind to tick', 5);
    await faultOf(player, /'(.*)'/.exec(thrown)[1]);
  }
});

test("a rewind to a won run's last tick keeps it, and a step past a death stays paused", async () => {
  const player = await open('?level=1-first-steps');
  const { type, click, load } = panelOf(player);
  const ticks = () => player.read(() => window.game.scene.keys.Game.replay.recording().ticks);
  await player.press('Backquote');
  await load('tests/replays/2-slow-down.replay.json'); // the first level has been given a gem
  await player.until(() => window.game.scene.keys.Game.replay.playing);
  await player.read(() => window.game.scene.keys.Game.replay.fastForward(5000));
  await player.reach('Complete');
  const last = await ticks();
  await type('rewind to tick', 9); // the slider does nothing with the value that it has
  await hear(player, 'At tick 9.');
  await type('rewind to tick', last);
  await hear(player, `At tick ${last}.`);
  await player.reach('Complete');
  expect(await ticks()).toBe(last);

  await type('rewind to tick', 5);
  await hear(player, 'At tick 5.');
  await player.read(() => window.game.scene.keys.Game.lose());
  for (let steps = 0; steps < 30 && (await ticks()) > 0; steps++) {
    await click('single step');
    await player.step(30);
  }
  await player.step(500);
  await hear(player, 'At tick 0.');
});

test('an exception at the top of a module names its file and line', async () => {
  const path = 'src/entities/Saw.ts';
  project.edit(path, /^/, "\n\nif (Math.PI) JSON.parse('{');\n");
  const player = await open('', null);
  const shown = () => player.read(() => document.querySelector('#loading').textContent);
  await expect.poll(shown).toMatch(`JSON`);
  await expect.poll(shown).toMatch(`(at ${path}:3)`);
  project.edit(path, /\n\nif .*\n/, '');
});

test('mending a map that crashed the level brings the game back', async () => {
  const path = 'public/assets/levels/2-slow-down.tmx';
  project.edit(
    'src/entities/Gem.ts',
    'scene.gems.total++;',
    "if (at.x < 0) throw new Error('outside');\nscene.gems.total++;",
  );
  const player = await open('?level=2-slow-down');
  await walk(player, 100);
  await player.press('Escape');
  const before = await state(player);
  project.edit(path, '</objectgroup>', '<object id="999" type="gem" x="-99" y="0"/></objectgroup>');
  await faultOf(player, /gem 999.*outside/);
  project.edit(path, /<object id="999".*?>/, '');
  await hear(player, `At tick ${before.tick}.`);
  expect(await state(player)).toEqual(before);
  project.edit('src/entities/Gem.ts', /if .*outside.*\n/, '');
});

test('classes that no entity has are named over the game as the map is saved', async () => {
  const level = 'public/assets/levels/1-first-steps.tmx';
  const player = await open('?level=1-first-steps');
  project.edit(level, /type="sign"([^]*?)type="sign"/, 'type="sing"$1type="&lt;b>sign"');
  await hear(player, 'At tick');
  expect(await player.page.locator('aside div').allTextContents()).toEqual([
    'Level "1-first-steps": no entity for class "sing".',
    'Level "1-first-steps": no entity for class "<b>sign".',
  ]);
  project.edit(level, /type="(sing|&lt;b>sign)"/g, 'type="sign"');
});

test('a run too long to keep does not stop a reload, and a broken rule is named', async () => {
  const player = await open('?level=2-slow-down');
  await player.read(() => {
    const { registry, scene } = window.game;
    registry.set('novel', 'x'.repeat(6e6));
    scene.start('Game', { level: '2-slow-down' });
  });
  project.edit(
    'src/entities/Gem.ts',
    'scene.gems.total++;',
    "scene.gems.total++; scene.game.events.once('postrender', () => (scene.gems.cheat = 1));",
  );
  await hear(player, 'Something outside the run changed Game.gems.cheat');
  expect((await state(player)).level).toBe('2-slow-down');
  expect(await player.read(() => window.game.registry.has('novel'))).toBe(false);
  expect(await player.read(() => window.active())).toBe('Game');
  project.edit(
    'src/entities/Gem.ts',
    " scene.game.events.once('postrender', () => (scene.gems.cheat = 1));",
    '',
  );
});
