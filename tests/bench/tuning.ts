import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchChromium } from '../browser/launch.ts';
import { median } from './median.ts';

const TICKS = 600;
const MOVES = 9;
const TARGET_MS = 200;

/** In the page: from typing a jump speed until the frame with the new path has been shown. */
async function moveSlider(share) {
  const { game } = window;
  const rows = [...document.querySelectorAll('.lil-controller')];
  const input = rows.find((row) => row.textContent.startsWith('jumpSpeed')).querySelector('input');
  const before = game.scene.keys.Game.loop.run;
  const start = performance.now();
  input.value = input.value * share;
  input.dispatchEvent(new Event('input'));
  do await new Promise((done) => game.events.once('postrender', done));
  while (game.scene.keys.Game.loop.run === before || !document.querySelector('#new-path'));
  await new Promise(requestAnimationFrame);
  return { ms: performance.now() - start, tick: game.scene.keys.Game.loop.run.tick };
}

async function timeMoves(url, replay, flags) {
  const browser = await launchChromium(flags);
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.goto(`${url}?scene=Game`);
  await page.waitForFunction(() => window.game?.scene?.isActive('Game'));
  await page.evaluate(
    async ([recorded, ticks]) => {
      const { replay, loop, game } = window.game.scene.keys.Game;
      await replay.play(recorded);
      loop.paused = true;
      while (loop.run.tick < ticks) {
        replay.fastForward(ticks - loop.run.tick);
        await new Promise((done) => game.events.once('poststep', done));
      }
      replay.stop();
    },
    [replay, TICKS],
  );
  await page.keyboard.press('Backquote');
  // On a busy machine, the page's own processor time says more than the clock does.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const processorMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const moves = [];
  for (let i = 0; i < MOVES; i++) {
    await page.waitForTimeout(500);
    const before = await processorMs();
    const move = await page.evaluate(moveSlider, i % 2 ? 1 / 1.03 : 1.03);
    moves.push({ ...move, processor: Math.round((await processorMs()) - before) });
  }
  await browser.close();
  const times = moves.map(({ ms }) => Math.round(ms));
  return {
    first: times[0],
    median: median(times),
    slowest: Math.max(...times),
    'processor, first': moves[0].processor,
    'processor, median': median(moves.map(({ processor }) => processor)),
    'ticks played': median(moves.map(({ tick }) => tick)),
  };
}

export async function benchTuning() {
  const temp = mkdtempSync(join(tmpdir(), 'tuning-'));
  const root = join(temp, 'game');
  const packed = ['vendor/none.tgz', ''];
  writeAll(root, gameFiles({ folder: 'game', template: 'platformer', packed }));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const [name] = readdirSync(join(root, 'tests/replays'));
  const replay = JSON.parse(readFileSync(join(root, 'tests/replays', name), 'utf8'));
  const server = await createServer({
    root,
    cacheDir: join(root, '.vite'),
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1', fs: { strict: false } },
  });
  try {
    const [url] = (await server.listen()).resolvedUrls.local;
    console.log(
      `\nFrom a slider to the new path, ten seconds into the platformer, in ms (target: ${TARGET_MS})`,
    );
    console.table({
      WebGL: await timeMoves(url, replay, []),
      Canvas: await timeMoves(url, replay, ['--disable-3d-apis']),
    });
  } finally {
    await server.close();
    rmSync(temp, { recursive: true });
  }
}
