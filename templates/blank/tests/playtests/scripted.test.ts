import { expect, test } from 'vitest';
import { playtest } from 'tickstart/test';

test('the exit is straight to the right of the start', async () => {
  const run = await playtest('1-start');
  run.hold('right', 180);
  expect(run.scene.outcome).toBe('won');
});
