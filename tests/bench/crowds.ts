// The released demo in Chromium, on a large map of five full layers with more and more gems.
import { execSync } from 'node:child_process';
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium } from '../browser/launch.ts';
import { Player, zip } from '../browser/player.ts';
import { grid, layer, objects, project, tmx } from '../tools/tiled/maps.ts';
import { median } from './median.ts';

const SIZE = 300;
const LEVEL = '1-first-steps';

function bigMap(gems) {
  let seed = 1;
  const anywhere = () => 8 * (20 + ((seed = (seed * 48271) % 0x7fffffff) % (SIZE - 20)));
  const things = Array.from(
    { length: gems },
    (_, n) => `<object id="${n + 2}" type="gem" x="${anywhere()}" y="${anywhere()}"/>`,
  );
  const floor = layer(grid(SIZE, SIZE, () => 1));
  const walls = layer(grid(SIZE, SIZE, (x, y) => ((x * 7 + y * 13) % 10 ? 1 : 2)));
  const start = '<object id="1" type="player" x="20" y="12"/>';
  const body = floor.repeat(4) + walls + objects(start + things.join(''));
  return tmx(body, { width: SIZE, height: SIZE });
}

/** Runs in the page. A restart is timed up to the end of its first drawn frame. */
function measure(key) {
  const scene = window.game.scene.keys.Game;
  const times = (rounds, work) =>
    Array.from({ length: rounds }, () => {
      const start = window.realNow();
      work();
      return window.realNow() - start;
    });
  const ticks = () =>
    times(60, () => {
      for (let n = 0; n < 10; n++) scene.loop.advance(1);
    }).map((ms) => ms / 10);

  ticks(); // until the engine has compiled it
  const tick = ticks();
  for (const ours of ['load', 'remove', 'search']) delete scene.physics.world.tree[ours];
  return {
    tick,
    "with Phaser's tree": ticks(),
    restart: times(9, () => {
      scene.scene.restart();
      window.step(1);
    }),
    "Phaser's parser alone": times(3, () => scene.make.tilemap({ key })),
  };
}

export async function benchCrowds() {
  execSync('npm run zip', { stdio: 'ignore' });
  const [folder, browser] = [await project(), await launchChromium()];
  const rows = {};
  for (const gems of [0, 500, 5000]) {
    const { json, images } = await folder.convert(bigMap(gems));
    const game = zip().set(`assets/levels/${LEVEL}.json`, Buffer.from(json));
    for (const [name, bytes] of images) game.set(`assets/levels/${name}`, bytes);
    const host = await hostGames({ game }, { width: 640, height: 360 });
    const page = await browser.newPage();
    // tsx wraps functions in __name, and the player's display takes the clock over.
    await page.addInitScript('__name = (it) => it; realNow = performance.now.bind(performance)');
    const player = await Player.open(page, host.pageUrl('game'));
    await player.startLevel(LEVEL);
    const measured = Object.entries(await player.read(measure, `level:${LEVEL}`));
    rows[`${gems} gems`] = Object.fromEntries(
      measured.map(([name, times]) => [name, Number(median(times).toFixed(2))]),
    );
    await page.close();
    await host.close();
  }
  await browser.close();
  folder.remove();
  console.log(`\nA ${SIZE} × ${SIZE} level of five layers, in ms of script`);
  console.table(rows);
}
