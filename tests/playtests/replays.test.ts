import { expect, test } from 'vitest';
import { playBack, readReplay, replayFiles } from 'tickstart/test';

// Only the win is checked, so tuning that leaves a level beatable passes.
// `npm run replay -- tests/replays` holds the same runs to every bit.
for (const file of replayFiles('tests/replays')) {
  test(`${file} still wins`, async () => {
    const replay = readReplay(file);
    const { scene, divergence } = await playBack(replay);
    expect(scene.outcome, `Level ${replay.data.level}. ${divergence}`).toBe('won');
  });
}
