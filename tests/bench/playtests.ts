import { readReplay, replayFiles } from '../../tools/headless/check.ts';
import { bootGame } from '../../tools/headless/playtest.ts';
import { watchReplay } from '../../src/systems/engine/replay';
import { median } from './median.ts';

/** How many times faster than play each winning run goes in Node, once its level is built. */
export async function benchPlaytests() {
  const display = await bootGame();
  const replays = replayFiles('tests/replays').map(readReplay);
  const speeds = replays.map(() => []);
  for (let round = 0; round < 15; round++) {
    for (const [i, replay] of replays.entries()) {
      const [scene] = await Promise.all([watchReplay(display.game, replay), display.settle()]);
      const start = performance.now();
      scene.replay.fastForward(replay.ticks);
      speeds[i].push(Math.round((1000 * replay.ticks) / replay.rate / (performance.now() - start)));
    }
  }
  console.log('\nPlaytest speed, in multiples of real time');
  console.table(
    Object.fromEntries(
      replays.map(({ data, ticks }, i) => [
        data.level,
        { ticks, 'first run': speeds[i][0], median: median(speeds[i]) },
      ]),
    ),
  );
}
