import { expect, test } from 'vitest';
import { playtest } from 'tickstart/test';

test('there is a gem a second to the right of the start', async () => {
  const run = await playtest('1-first-steps');
  run.hold('right', 60);
  expect(run.scene.gems.found).toBe(1);
});
