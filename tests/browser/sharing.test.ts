// Two players, each in a browser profile of their own, in a frame like itch.io's.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { GAME_ID } from '../../src/config.ts';
import { launchQuick } from './launch.ts';
import { hostZip, Player } from './player.ts';
import { copyProject } from './project.ts';

const project = copyProject();
project.edit('src/main.ts', '...config,', '...config, playtest: true,');
const { output } = await build({ root: project.root, logLevel: 'silent', build: { write: false } });
const files = new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
const [host, browser] = [await hostZip({ width: 960, height: 540 }, files), await launchQuick()];
afterAll(() => Promise.all([browser.close(), host.close(), project.remove()]));

const [SHARE, FRIEND] = ['Tickstart share', 'Tickstart friend'];

async function newPlayer() {
  const profile = await browser.newContext({ viewport: { width: 1000, height: 640 } });
  const player = await Player.open(await profile.newPage(), host.pageUrl('game'));
  await toMenu(player);
  return player;
}

async function toMenu(player) {
  await player.click(0, 400);
  await player.reach('Menu');
  await player.step(500);
}

async function choose(player, label, next) {
  const { index } = await player.item(label);
  await player.read((index) => void window.menu().select(index), index);
  await player.press('Enter');
  if (next) await player.reach(next);
  await player.step(300);
}

const hold = async (player, key, ms) => {
  await player.page.keyboard.down(key);
  await player.step(ms);
  await player.page.keyboard.up(key);
};

/** Wins the first level by its test replay, which the page then has as its last run. */
async function win(player) {
  const replay = JSON.parse(readFileSync('tests/replays/1-first-steps.replay.json', 'utf8'));
  await player.startLevel();
  await player.read((replay) => void window.game.scene.keys.Game.replay.play(replay), replay);
  await player.step(100);
  await player.step((1000 * replay.ticks) / 60 + 1500, 10);
  await player.reach('Complete');
  await player.step(800);
}

const storage = (player) => player.read(() => ({ ...localStorage }));
const status = (player) => player.read((key) => window.game.scene.keys[key].status.text, FRIEND);

/** Pastes with the real clipboard, which a page that is not in a frame may fill. */
async function paste(player, text) {
  await player.page
    .context()
    .grantPermissions(['clipboard-write'], { origin: new URL(player.page.url()).origin });
  await player.page.evaluate((text) => (window.focus(), navigator.clipboard.writeText(text)), text);
  await player.click(0, -200);
  await player.press('ControlOrMeta+V');
}

test('one player shares a win, and the other watches it and races it', async () => {
  const ann = await newPlayer();
  await win(ann);
  await choose(ann, 'Share this run', SHARE);
  // The frame refuses the clipboard, so she copies what is selected.
  await ann.press('ControlOrMeta+C');
  await ann.page
    .context()
    .grantPermissions(['clipboard-read'], { origin: new URL(ann.page.url()).origin });
  const message = await ann.page.evaluate(() => (window.focus(), navigator.clipboard.readText()));
  expect(message).toMatch(/^Square's Journey: Tickstart1x\w{200,900}$/);

  writeFileSync(join(project.root, 'comments.txt'), `Ann: ${message}\n\nAnn, again: ${message}`);

  const bob = await newPlayer();
  await choose(bob, "Friend's run", FRIEND);
  await paste(bob, message.slice(0, 150));
  expect(await status(bob)).toBe('That code is cut short. Copy all of it.');
  await paste(bob, `> beat **this**:\n> ${message.match(/.{1,70}/g).join('\n> ')}\n\nnice one`);
  expect(await status(bob)).toBe('First steps');

  const before = await storage(bob);
  await choose(bob, 'Watch', 'Game');
  await bob.step(2000);
  await bob.step(60_000, 10);
  expect([await status(bob), await bob.read(() => window.active())]).toEqual([
    'First steps',
    FRIEND,
  ]);
  expect(await storage(bob)).toEqual(before);

  await choose(bob, 'Race');
  await bob.until(() => window.active() === 'Game' && !window.game.scene.keys.Game.replay.playing);
  await bob.step(700);
  const apart = await bob.read(() => {
    const { events, children, player } = window.game.scene.keys.Game;
    let ghost;
    events.once('prerender', () => (ghost = children.getByName('ghost')));
    window.step(1);
    return Math.hypot(ghost.x - player.x, ghost.y - player.y);
  });
  expect(apart).toBeGreaterThan(50);
  expect([ann.errors, bob.errors]).toEqual([[], []]);
  await Promise.all([ann, bob].map(({ page }) => page.context().close()));
});

test('a playtest outlasts a crash and its reload, and a run that crashes gives its watcher a notice', async () => {
  const cid = await newPlayer();
  await choose(cid, 'Play', 'Game');
  await hold(cid, 'KeyD', 500);
  await cid.read(() => {
    window.game.registry.set('nick', '<b>Cid</b>');
    window.game.scene.keys.Game.scene.restart();
    window.step(100);
    const { Game } = window.game.scene.keys;
    Game.time.delayedCall(50, () => Game.registry.get('nick').length.of.nothing);
    setTimeout(() => window.step(200));
  });
  expect(await cid.fault()).toContain('TypeError');
  expect(await cid.read(() => document.querySelector('#fault p').textContent)).toBe(
    'Whoever gets it can read this text:\n<b>Cid</b>',
  );
  const [download] = await Promise.all([
    cid.page.waitForEvent('download'),
    cid.frame.click('text=Send my playtest'),
  ]);
  expect(download.suggestedFilename()).toMatch(new RegExp(`^${GAME_ID}.playtest-\\w+.txt$`));

  await download.saveAs(join(project.root, 'playtest.txt'));

  await cid.frame.click('text=Reload');
  await cid.reach('Intro');
  await toMenu(cid);
  await choose(cid, 'Play', 'Game');
  await cid.press('Escape');
  await choose(cid, 'Send my playtest', SHARE);
  expect(await cid.read(() => document.querySelector('textarea').value)).toMatch(
    /^TypeError.*\n<b>Cid<\/b>$/,
  );

  // A real exception, in the middle of a frame.
  const dee = await newPlayer();
  await choose(dee, "Friend's run", FRIEND);
  const [chooser] = await Promise.all([
    dee.page.waitForEvent('filechooser'),
    choose(dee, 'Open a file'),
  ]);
  await chooser.setFiles(await download.path());
  await dee.until((key) => window.game.scene.keys[key].status.text === 'First steps', FRIEND);
  await dee.read(() => window.menu().items[0].choose());
  await dee.reach('Game');
  await dee.read(() => {
    window.game.scene.keys.Game.events.once('update', () => window.game.no.such.thing);
    setTimeout(() => window.step(200));
  });
  await dee.read(() => new Promise((done) => setTimeout(done)));
  await dee.until(
    (key) => window.game.scene.keys[key].status.text.includes('makes the game fail'),
    FRIEND,
  );
  expect(await dee.read(() => document.querySelector('#fault').open)).toBe(false);
  await dee.step(500);
  await dee.press('Escape');
  await dee.reach('Menu');
  await choose(dee, 'Play', 'Game');
  await dee.step(1000);
  expect(await dee.read(() => window.game.scene.keys.Game.loop.tick)).toBeGreaterThan(50);
});

test("the game's maker gets a report of what those players have sent", () => {
  const words = ['tools/new-game/index.js', '--run', 'report', 'comments.txt', 'playtest.txt'];
  const env = { ...process.env, INIT_CWD: project.root };
  const said = execFileSync(process.execPath, words, { cwd: project.root, env, encoding: 'utf8' });
  expect(said).toContain('3 runs by 2 players.');
  const page = readFileSync(join(project.root, 'release/report/index.html'), 'utf8');
  expect(page).toContain('0:17.12');
  expect(page).toContain('Cannot read properties of undefined');
});
