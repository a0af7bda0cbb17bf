import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { readTape } from '../../src/systems/engine/replay/tape.ts';
import { hostGames } from '../../tools/itch/host.ts';
import { launchQuick } from './launch.ts';
import { Player, zip } from './player.ts';

const browser = await launchQuick();
afterAll(() => browser.close());

async function withDamage(pattern, replacement, use) {
  const files = zip();
  for (const path of [...files.keys()].filter((path) => pattern.test(path))) {
    if (replacement) files.set(path, Buffer.from(replacement));
    else files.delete(path);
  }
  const [host, page] = [await hostGames({ game: files }), await browser.newPage()];
  try {
    await use(await Player.open(page, host.pageUrl('game'), null));
  } finally {
    await Promise.all([page.close(), host.close()]);
  }
}

test.each([
  [/gem.svg/, null, /gem.svg is missing/],
  [/gem.svg/, 'junk', /gem.svg .*decode/],
  [/credits.json/, '[{', /credits.json|JSON/],
  [/rubik/, null, /font Rubik/],
])('%s replaced by %s is named on screen', (pattern, replacement, message) =>
  withDamage(pattern, replacement, async (player) => expect(await player.fault()).toMatch(message)),
);

test.each([
  [/1-first-steps.json/, null, /1-first-steps.json/],
  [/1-first-steps.json/, '{"cut', /1-first-steps.json/],
  [/levels\/images\/tiles/, 'junk', /tiles.*png/],
])('a level with %s replaced by %s is named on screen', (pattern, replacement, message) =>
  withDamage(pattern, replacement, async (player) => {
    await player.reach('Intro');
    await player.read(() => void window.game.scene.start('Game'));
    expect(await player.fault()).toMatch(message);
  }),
);

test('with every sound damaged, the game plays on', () =>
  withDamage(/audio\//, 'junk', async (player) => {
    await player.reach('Intro');
    await player.click(0, 0);
    await player.startLevel();
    await player.until(() => window.game.sound.get('level')?.source?.buffer.duration === 1);
    expect(player.errors).toEqual([]);
  }));

test('a missing script is named on screen', () =>
  withDamage(/index-.*\.js/, null, async (player) => {
    expect(
      await player.until(() => document.body.innerText.match(/could not start.*/)?.[0]),
    ).toMatch(/index-.*js did not load/);
  }));

test('an exception is shown as text, with the replay that led to it', () =>
  withDamage(/^$/, null, async (player) => {
    await player.reach('Intro');
    await player.click(0, 0);
    await player.startLevel();
    await player.read(() => {
      const scene = window.game.scene.keys.Game;
      scene.events.on('update', () => {
        if (scene.actions.pressed('rotate')) throw new Error('<b>no spinning</b>');
      });
    });
    await player.step(500);
    await player.page.keyboard.press('r');
    await player.read(() => void setTimeout(() => window.step(100)));
    const [, tick] = (await player.fault()).match(
      /^In scene Game, at tick (\d+):\nError: <b>no spinning<\/b>$/,
    );

    const download = player.page.waitForEvent('download');
    await player.frame.locator('#fault button').first().dispatchEvent('click');
    const replay = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    const press = readTape(replay.input).find(({ kind }) => kind[2] === 'press');
    expect([replay.ticks, press.tick + 1]).toEqual([Number(tick), Number(tick)]);
  }));

test('using Matter while it is off says how to switch it on', () =>
  withDamage(/^$/, null, async (player) => {
    await player.reach('Intro');
    await player.read(() => void setTimeout(() => window.game.scene.keys.Intro.matter.add));
    expect(await player.fault()).toMatch(/Set MATTER to true in src\/config.ts/);
  }));

test("other people's scripts neither keep the game from starting nor stop it", async () => {
  const sdk = `
    setInterval(() => { throw new Error('in a timer'); }, 5);
    window.showAdvert = async () => { throw new Error('no advert'); };
    window.crash = () => { throw new Error('in the frame'); };
    throw new Error('at once');`;
  const files = zip();
  const scripts = ['sdk', 'blocked']
    .map((name) => `<script crossorigin src="https://adverts.test/${name}.js"></script>`)
    .join('');
  const watch = `<script>addEventListener('error', () => setTimeout(() => {
    window.said = (window.said ?? '') + document.body.innerText;
  }), true)</script>`;
  const html = new TextDecoder()
    .decode(files.get('index.html'))
    .replace('</body>', `${watch}${scripts}</body>`);
  files.set('index.html', Buffer.from(html));
  const [host, page] = [await hostGames({ game: files }), await browser.newPage()];
  try {
    await page.route('https://adverts.test/*', (route) =>
      route.request().url().endsWith('blocked.js')
        ? route.abort('blockedbyclient')
        : route.fulfill({ body: sdk, headers: { 'access-control-allow-origin': '*' } }),
    );
    const player = await Player.open(page, host.pageUrl('game'));
    await player.read(() => void window.game.events.once('step', () => window.showAdvert()));
    await player.click(0, 0);
    await player.reach('Menu');
    expect(await player.read(() => window.said)).not.toMatch(/could not start|has stopped/);

    await player.read(() => {
      window.game.events.once('step', window.crash);
      setTimeout(() => window.step(100));
    });
    expect(await player.fault()).toMatch(/in the frame/);
  } finally {
    await Promise.all([page.close(), host.close()]);
  }
});
