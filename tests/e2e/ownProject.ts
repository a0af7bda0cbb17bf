import { expect } from 'vitest';

/** Plays the game in own-project/ by its keys, and expects its replay to end in the same place. */
export async function expectReplay(page) {
  await page.waitForFunction('window.level?.loop.tick > 0');
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction('level.ball.x > 150');
  const [played, replayed, divergence] = await page.evaluate('level.playAgain()');
  expect([replayed, divergence]).toEqual([played, '']);
}
