import { afterAll, expect, test } from 'vitest';
import { launchQuick, launchFirefox } from './launch.ts';
import { hostZip, Player } from './player.ts';

const host = await hostZip();
afterAll(() => host.close());

test.each([
  ['Chromium', launchQuick],
  ['Firefox', launchFirefox],
])('in %s, a button let go outside the frame is up, and drags no slider', async (_name, launch) => {
  const browser = await launch();
  try {
    const player = await Player.open(await browser.newPage(), host.pageUrl('game'));
    const { mouse } = player.page;
    await player.click(0, 0);
    await player.click(0, (await player.item('Settings')).y);
    const { y } = await player.item('Volume');
    const [knob, outside, back] = await Promise.all(
      [400, 1100, -400].map((x) => player.spot(x, y)),
    );
    await mouse.move(knob.x, knob.y);
    await mouse.down();
    await mouse.move(outside.x, outside.y, { steps: 5 });
    await mouse.up();
    await mouse.move(back.x, back.y, { steps: 5 });
    expect(await player.read(() => window.game.input.activePointer.isDown)).toBe(false);
    expect(await player.read(() => window.game.scene.keys.Game.audio.volumes.master)).toBe(1);
  } finally {
    await browser.close();
  }
});
