import { expect, test } from 'vitest';
import { playBack, readReplay, replayFiles } from 'tickstart/test';

const CURE =
  'If you meant to change the game, run `npm run replay -- --accept tests/replays`, or record a new run';

// Each run must end as it was recorded.
for (const file of replayFiles('tests/replays')) {
  test(`${file} plays as it was recorded`, async () => {
    const { divergence } = await playBack(readReplay(file));
    expect(divergence, CURE).toBe('');
  });
}
