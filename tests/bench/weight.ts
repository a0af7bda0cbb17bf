import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { CANVAS } from '../../src/config.ts';
import { hostGames } from '../../tools/itch/host.ts';
import { phaser as usePhaser } from '../../tools/vite/phaser.ts';
import { launchChromium } from '../browser/launch.ts';
import { median } from './median.ts';

const STOCK_PAGE = `<link rel="icon" href="data:,"><script src="phaser.min.js"></script>
<script>game = new Phaser.Game({ ...${JSON.stringify(CANVAS)}, scene: { key: 'Intro' } })</script>`;

/** What a player downloads up to playing a level, and the time to the first scene. */
export async function benchWeight() {
  const { output } = await build({ logLevel: 'error', build: { write: false } });
  const games = {
    stock: new Map([
      ['index.html', Buffer.from(STOCK_PAGE)],
      ['phaser.min.js', readFileSync('node_modules/phaser/dist/phaser-arcade-physics.min.js')],
    ]),
    Tickstart: new Map(
      output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]),
    ),
  };
  const host = await hostGames(games);
  const browser = await launchChromium();

  const rows = { stock: { starts: [] }, Tickstart: { starts: [] } };
  for (let round = 0; round < 5; round++) {
    for (const [name, files] of Object.entries(games)) {
      const page = await browser.newPage();
      const fetched = new Set();
      page.on('request', (request) =>
        fetched.add(decodeURI(request.url()).split(`/html/${name}/`)[1]),
      );
      await page.goto(host.pageUrl(name));
      const reach = (key) =>
        page
          .frames()[1]
          .waitForFunction((key) => window.game?.scene.isActive(key) && performance.now(), key, {
            polling: 10,
          });
      rows[name].starts.push(await (await reach('Intro')).jsonValue());
      if (name === 'Tickstart') {
        await page.frames()[1].evaluate(() => void window.game.scene.start('Game'));
        await reach('Game');
      }
      const sum = (isScript, size) =>
        [...files]
          .filter(([path]) => fetched.has(path) && path.endsWith('.js') === isScript)
          .reduce((total, [, bytes]) => total + size(bytes), 0);
      rows[name].script = sum(true, (bytes) => gzipSync(bytes).length);
      rows[name].assets = sum(false, (bytes) => bytes.length);
      await page.close();
    }
  }
  await browser.close();
  await host.close();

  console.log('\nDownload up to playing a level, and time to the first scene');
  const summary = ({ script, assets, starts }) => ({
    'script, gzipped bytes': script,
    'other bytes': assets,
    'first scene, ms': Math.round(median(starts)),
    ratio: Number((median(starts) / median(rows.stock.starts)).toFixed(2)),
  });
  const groups = [{ name: 'phaser', test: /node_modules.phaser/ }];
  const rolldownOptions = { output: { codeSplitting: { groups } } };
  const apart = await build({ logLevel: 'error', build: { write: false, rolldownOptions } });
  const phaser = gzipSync(apart.output.find(({ name }) => name === 'phaser').code).length;
  console.log(
    `Of Tickstart's script, Phaser is ${phaser} gzipped bytes, and the rest ${rows.Tickstart.script - phaser}`,
  );
  console.table({ stock: summary(rows.stock), Tickstart: summary(rows.Tickstart) });
  await weighPhaser4();
}

async function weighPhaser4() {
  const plugins = [usePhaser({ matter: false, phaser: 'phaser4' })];
  const { output } = await build({ logLevel: 'error', plugins, build: { write: false } });
  const ours = gzipSync(output.find(({ isEntry }) => isEntry).code).length;
  const stock = gzipSync(readFileSync('node_modules/phaser4/dist/phaser-arcade-physics.min.js'));
  console.log(`On Phaser 4, the script is ${ours} gzipped bytes, and stock's ${stock.length}`);
}
