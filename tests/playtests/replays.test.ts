import { expect, test } from 'vitest';
import { playBack, readReplay, replayFiles } from 'tickstart/test';

// The recorded keys are pressed again, and must still win. After tuning they may not, though a
// player could: record the level again. `npm run replay -- tests/replays` holds them to every bit.
for (const file of replayFiles('tests/replays')) {
  test(`${file} still wins`, async () => {
    const { scene, divergence } = await playBack(readReplay(file));
    expect(scene.outcome, divergence).toBe('won');
  });
}
