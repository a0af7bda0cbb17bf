import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { gamepad, keyboard, touch } from './devices.ts';
import { launchChromium, launchFirefox, launchQuick } from './launch.ts';
import { hostZip, moves, Player, primed, zip } from './player.ts';
import { launchWebKit } from './webkit.ts';

const host = await hostZip(undefined, primed(zip()));
afterAll(() => host.close());
const winningRun = JSON.parse(readFileSync('tests/replays/1-first-steps.replay.json', 'utf8'));

test.each([
  ['Chromium', 'keyboard', launchChromium, keyboard],
  ['Chromium', 'gamepad', launchQuick, gamepad],
  ['Chromium', 'touch', launchQuick, touch],
  ['Firefox', 'keyboard', launchFirefox, keyboard],
  ['WebKit', 'keyboard', launchWebKit, keyboard],
])(
  '%s, by %s: from the intro through a level, and still there after a reload',
  async (_browser, deviceName, launch, useDevice) => {
    const browser = await launch();
    try {
      const page = await browser.newPage(deviceName === 'touch' ? { hasTouch: true } : undefined);
      const player = await Player.open(page, host.pageUrl('game'));
      const device = await useDevice(player);
      const expectScreen = async (key) =>
        expect(await player.read(() => window.active())).toBe(key);
      const tick = () => player.read(() => window.game.scene.keys.Game.loop.tick);

      await device.skip();
      await expectScreen('Menu');
      await device.choose('Play');
      await player.reach('Game');
      await player.step(500);
      expect(await player.read(() => window.game.scene.keys.Game.controls.device)).toBe(deviceName);

      await device.pause();
      const pausedAt = await tick();
      await device.choose('Settings');
      await device.slideToHalf('Music');
      await device.back();
      await expectScreen('Pause');
      expect(await tick()).toBe(pausedAt);
      await device.choose('Resume');
      expect(await tick()).toBeGreaterThan(pausedAt);

      // Several fingers at once.
      await device.hold(['up', 'rotate', 'slomo']);
      await player.step(200);
      expect(
        await player.read(() => {
          const { player, loop } = window.game.scene.keys.Game;
          return [player.angle !== 0, loop.slomo > 1, player.scene.actions.held('up')];
        }),
      ).toEqual([true, true, true]);
      await device.hold([]);

      // The ticks are run by hand, so that each input lands on the tick it was recorded on.
      await player.read(() => {
        const scene = window.game.scene.keys.Game;
        scene.events.once('create', () => (scene.loop.paused = true));
        scene.scene.restart();
      });
      await player.step();
      for (const { ticks, held } of moves(winningRun)) {
        await device.hold(held);
        await player.read((ticks) => window.game.scene.keys.Game.loop.advance(ticks), ticks);
      }
      await device.hold([]);
      await player.read(() => void (window.game.scene.keys.Game.loop.paused = false));
      await player.reach('Complete');
      await device.choose('Quit');
      await expectScreen('Menu');

      await page.reload();
      await player.reach('Intro');
      const again = await useDevice(player);
      await again.skip();
      await again.choose('Levels');
      const shown = await player.read(() => window.menu().items.map((item) => item.value()));
      expect(shown.slice(0, 3)).toEqual([expect.stringMatching(/^0:\d\d\.\d\d$/), 'New', 'Locked']);
      expect(await player.read(() => window.game.scene.keys.Game.audio.volumes.music)).toBe(0.5);

      expect(await page.evaluate(() => scrollY)).toBe(0);
      expect([player.errors, host.refused]).toEqual([[], []]);
    } finally {
      await browser.close();
    }
  },
);
