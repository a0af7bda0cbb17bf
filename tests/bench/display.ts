import { build } from 'vite';
import { hostGames } from '../../tools/itch/host.ts';
import { launchChromium } from '../browser/launch.ts';
import { copyProject } from '../browser/project.ts';
import { median } from './median.ts';

const [ROUNDS, ROUND_MS] = [5, 4000];

/** Frames a second in a level of the demo, in a 960×540 embed, with WebGL run on the processor. */
export async function benchDisplay() {
  const project = copyProject();
  const buildGame = async () => {
    const options = { root: project.root, logLevel: 'error', build: { write: false } };
    const { output } = await build(options);
    return new Map(output.map((file) => [file.fileName, Buffer.from(file.code ?? file.source)]));
  };
  const fitted = await buildGame();
  project.edit('src/systems/app/game/phaserConfig.ts', /drawAtDisplayPixels\(.*/, '');
  const games = { stock: await buildGame(), Tickstart: fitted };
  const host = await hostGames(games, { width: 960, height: 540 });
  const browser = await launchChromium(['--use-angle=swiftshader']);

  // Unlike the frame rate, this changes little with what else the machine is doing.
  const session = await browser.newBrowserCDPSession();
  const processorSeconds = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };

  const rows = { stock: { rates: [], costs: [] }, Tickstart: { rates: [], costs: [] } };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, row] of Object.entries(rows)) {
      const page = await browser.newPage();
      await page.goto(host.pageUrl(name));
      const frame = page.frames()[1];
      const reach = (key) => frame.waitForFunction((key) => window.game?.scene.isActive(key), key);
      await reach('Intro');
      await frame.evaluate(() => void window.game.scene.keys.Intro.scene.start('Game'));
      await reach('Game');
      const count = () => frame.evaluate(() => [window.game.loop.frame, window.game.loop.now]);
      await page.waitForTimeout(1000);
      const [first, from] = await count();
      const spent = await processorSeconds();
      await page.waitForTimeout(ROUND_MS);
      const [last, to] = await count();
      row.rates.push((1000 * (last - first)) / (to - from));
      row.costs.push((1000 * ((await processorSeconds()) - spent)) / (last - first));
      row.buffer = await frame.$eval(
        '#stage canvas',
        (it) => `${it.getAttribute('width')}×${it.getAttribute('height')}`,
      );
      await page.close();
    }
  }
  await Promise.all([browser.close(), host.close(), project.remove()]);

  console.log('\nThe demo in a 960×540 embed, without a graphics card');
  const summary = ({ buffer, rates, costs }) => ({
    buffer,
    'frames a second': Number(median(rates).toFixed(1)),
    ratio: Number((median(rates) / median(rows.stock.rates)).toFixed(2)),
    'processor ms a frame': Math.round(median(costs)),
  });
  console.table({ 'stock scaling': summary(rows.stock), Tickstart: summary(rows.Tickstart) });
}
