import { expect, test } from 'vitest';
import { readReplay, replayFiles } from '../../tools/headless/check';
import { playBack } from '../../tools/headless/playtest';

// Each run must end as it was recorded. After a change to the rules or to the canvas, record a
// new one in the dev panel, and put it in place of the old.
for (const file of replayFiles('tests/replays')) {
  test(`${file} plays as it was recorded`, async () => {
    const { divergence } = await playBack(readReplay(file));
    expect(divergence).toBe('');
  });
}
