// Things that happen to players, none of which may stop the game or cost them anything.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchQuick } from './launch.ts';
import { hostZip, Player } from './player.ts';

const [host, browser] = [await hostZip(), await launchQuick()];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), host.close()]));

async function open(context, prepare) {
  const page = await (context ?? (await browser.newContext())).newPage();
  await prepare?.(page);
  const player = await Player.open(page, host.pageUrl('game'));
  await player.click(0, 0);
  await player.reach('Menu');
  return player;
}
const hasStopped = (player) => player.read(() => document.querySelector('#fault').open);
const notice = (player, words) =>
  player.until((words) => window.game.scene.keys.Overlay.notice?.last?.text.includes(words), words);
async function choose(player, label) {
  const { index } = await player.item(label);
  await player.read((index) => void window.menu().select(index), index);
  await player.press('Enter');
}

test("a refused fullscreen and an extension's rejection leave the game going", async () => {
  const player = await open(undefined, (page) =>
    page.addInitScript(() => {
      Element.prototype.requestFullscreen = async () => {
        throw new TypeError('Fullscreen request denied');
      };
    }),
  );
  await player.read(() => {
    eval('Promise.reject(new Error("a"))\n//# sourceURL=chrome-extension://abc/a.js');
    Promise.reject('b');
  });
  await choose(player, 'Settings');
  await choose(player, 'Fullscreen');
  await notice(player, 'refused fullscreen');
  expect(await hasStopped(player)).toBe(false);
});

test('offline, a level and the Lab can be tried again, and a stalled level can be left', async () => {
  const player = await open();
  const { page } = player;
  const LATE = /1-first-steps.json|lab-.*js/;
  await page.route(LATE, (route) => route.abort('internetdisconnected'));
  await choose(player, 'Loop Lab');
  await notice(player, 'could not be downloaded');
  await choose(player, 'Play');
  await player.reach('Tickstart download');
  await choose(player, 'Try again');
  await player.until(
    () => window.active() === 'Tickstart download' && window.menu().items.length === 2,
  );
  await choose(player, 'Quit');
  await choose(player, 'Play');
  await player.until(
    () => window.active() === 'Tickstart download' && window.menu().items.length === 2,
  );
  await page.unroute(LATE);
  await choose(player, 'Try again');
  await player.reach('Game');

  await page.route(/2-slow-down.json/, () => {});
  await player.read(() => void window.game.scene.start('Game', { level: '2-slow-down' }));
  await player.reach('Tickstart download');
  await player.press('Escape');
  await player.reach('Menu');
  await choose(player, 'Loop Lab');
  await player.until(() => window.game.scene.isActive('Lab'));
  expect(await hasStopped(player)).toBe(false);
});

test('a screen whose script has not come says so, and opens once it can', async () => {
  const player = await open(undefined, (page) =>
    page.route(/lateScreens-.*js/, (route) => route.abort('internetdisconnected')),
  );
  await player.read(() => void (window.settings = window.game.scene.keys.Settings));
  await choose(player, 'Settings');
  await notice(player, 'could not be downloaded');
  await player.press('Escape');
  await player.reach('Menu');

  await player.page.unroute(/lateScreens-.*js/);
  await choose(player, 'Settings');
  await player.until(() => window.active() === 'Settings' && window.menu());
  expect(await player.read(() => window.settings === window.game.scene.keys.Settings)).toBe(true);
  await choose(player, 'Keyboard');
  await player.until(() => window.active() === 'Controls' && window.menu());
  await player.press('Escape');
  await player.reach('Settings');
  await player.press('Escape');
  await player.reach('Menu');
  expect(await hasStopped(player)).toBe(false);
});

test('a device with no touch screen fetches the touch controls only once it is touched', async () => {
  const player = await open();
  await player.startLevel();
  const isFetched = () =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('forFingers'));
  expect(await player.read(isFetched)).toBe(false);
  await player.read(() =>
    window.game.canvas.dispatchEvent(
      new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }),
    ),
  );
  await player.until(() => window.game.scene.keys.Overlay.touch?.visible);
});

test('a phone that cannot fetch its touch controls is told so', async () => {
  const page = await browser.newPage({ hasTouch: true });
  await page.route(/forFingers-.*js/, (route) => route.abort('internetdisconnected'));
  const player = await Player.open(page, host.pageUrl('game'), null);
  expect(await player.fault()).toMatch(/touch controls could not be downloaded/);
});

test('a key that is held at a crash presses no button', async () => {
  const player = await open();
  await player.startLevel();
  await player.page.keyboard.down('Space');
  await player.read(() => {
    document.querySelector('#fault').addEventListener('click', () => (window.clicked = true));
    window.game.scene.keys.Game.events.on('update', () => window.nothing.here);
    setTimeout(() => window.step(100));
  });
  await player.fault();
  await player.page.keyboard.down('Space');
  await player.page.keyboard.up('Space');
  expect(await player.read(() => window.clicked)).toBe(undefined);
});

test('two tabs see each other, and the better result stands', async () => {
  const context = await browser.newContext();
  const a = await open(context);
  await a.startLevel();
  const b = await open(context);
  const win = (player, ticks) =>
    player.read((ticks) => {
      const { Game } = window.game.scene.keys;
      window.game.events.emit('focus'); // the other tab may have taken it, which pauses
      window.step(1);
      Game.sys.resume();
      window.game.scene.stop('Pause');
      window.step(1);
      Game.loop.advance(ticks - Game.loop.tick);
      Game.win();
      window.step(1000);
      return window.game.scene.keys.Complete.children.list.flatMap(({ text }) => text ?? []);
    }, ticks);
  await b.startLevel();
  expect(await win(b, 1020)).toContain('New best!');
  for (const label of ['Quit', 'Settings', 'Keyboard', 'Spin']) await choose(b, label);
  await b.press('k');
  await a.until(() => window.game.scene.keys.Game.controls.bindings.rotate.keyboard[0] === 'KeyK');
  expect(await win(a, 1860)).toContain('Best 0:17.00');
  for (const label of ['Quit', 'Settings', 'Keyboard', 'Slomo']) await choose(a, label);
  await a.press('j');
  const stored = await a.read(() =>
    Object.entries(localStorage)
      .sort()
      .map(([, text]) => JSON.parse(text).data),
  );
  expect(stored).toMatchObject([
    { ms: 17_000 },
    { bindings: { rotate: { keyboard: ['KeyK'] }, slomo: { keyboard: ['KeyJ'] } } },
  ]);
});

test('a WebKit player in a frame is told once, and takes their progress to another browser', async () => {
  const userAgent = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15';
  const safari = await open(await browser.newContext({ userAgent }));
  await notice(safari, 'Settings can save it to a file');
  await choose(safari, 'Settings');
  await safari.press('ArrowLeft');
  const download = safari.page.waitForEvent('download');
  await choose(safari, 'Save progress');
  const buffer = readFileSync(await (await download).path());
  const again = await open(safari.page.context());
  expect(await again.read(() => window.game.scene.keys.Overlay.notice)).toBe(undefined);

  const other = await open();
  await choose(other, 'Settings');
  const chooser = other.page.waitForEvent('filechooser');
  await choose(other, 'Load progress');
  await (await chooser).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await other.reach('ProgressQuestion');
  await choose(other, 'Load, with');
  await notice(other, 'loaded from mine.json');
  expect(await other.read(() => window.game.scene.keys.Menu.audio.volumes.master)).toBe(0.7);
});

test('leaving fullscreen pauses, a page hidden with no blur is silent, and sound is for playback', async () => {
  const player = await open(undefined, (page) =>
    page.addInitScript(() => (navigator.audioSession = {})),
  );
  await player.startLevel();
  await player.read(() => document.documentElement.requestFullscreen());
  await player.until(() => window.game.scale.isFullscreen);
  await player.read(() => document.exitFullscreen());
  await player.reach('Pause');

  for (const [hidden, state] of [
    [true, 'suspended'],
    [false, 'running'],
  ]) {
    await player.read((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await player.until((state) => window.game.sound.context.state === state, state);
  }
  expect(await player.read(() => navigator.audioSession.type)).toBe('playback');
});
