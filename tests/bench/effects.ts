// Whether effects leave anything on the heap: 500 bursts a minute, each with a flash and floating text.
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium } from '../browser/launch.ts';
import { Player } from '../browser/player.ts';
import { buildGallery } from '../kit/effects/build.ts';

const MINUTES = 10;

/** Runs in the page. */
function playMinute(hasEffects) {
  const { burst, flash, floatText, shake, squash } = window.effects;
  const scene = window.game.scene.keys.Game;
  for (let n = 0; n < 500; n++) {
    if (hasEffects) {
      burst(scene, scene.box);
      floatText(scene, scene.box, `+${n}`);
      flash(scene.box);
      squash(scene.box);
      shake(scene);
    }
    window.step(120, 125 / 3);
  }
}

export async function benchEffects() {
  const [host, browser] = [
    await hostGames({ game: await buildGallery('phaser') }),
    await launchChromium(),
  ];
  const [, url] = /<iframe src="(.*?)"/.exec(await (await fetch(host.pageUrl('game'))).text());
  const rows = {};
  for (const hasEffects of [false, true]) {
    const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
    const [player, devTools] = [
      await Player.open(page, url, 'Game'),
      await page.context().newCDPSession(page),
    ];
    const heaps = [];
    for (let minute = 0; minute < MINUTES; minute++) {
      await player.read(playMinute, hasEffects);
      await devTools.send('HeapProfiler.collectGarbage');
      heaps.push(Math.round((await devTools.send('Runtime.getHeapUsage')).usedSize / 1000));
    }
    // The first minutes go to compiling.
    rows[hasEffects ? '500 of each effect a minute' : 'no effects'] = {
      'KB after 4 minutes': heaps[3],
      [`after ${MINUTES}`]: heaps.at(-1),
      'KB a minute': Math.round((heaps.at(-1) - heaps[3]) / (MINUTES - 4)),
    };
    await page.close();
  }
  console.table(rows);
  await Promise.all([browser.close(), host.close()]);
}
