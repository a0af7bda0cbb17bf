import Phaser from 'phaser';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fadeOut, tween, wait } from 'tickstart';
import { stage, withVirtualDate } from '../../engine/loop/stage';

let display;
afterEach(() => display.close());

/** A plain scene's promises go on between two frames. */
async function run(ms, clock = {}) {
  for (let n = 0; n < (ms * 60) / 1000; n++) {
    clock.now = display.now;
    display.frame();
    await new Promise(setImmediate);
  }
}

describe.each([
  ['a fixed-step scene', false],
  ['a plain scene', true],
])('in %s', (_, stock) => {
  async function open(methods) {
    const made = await stage(methods, { stock });
    display = made.display;
    return made.scene;
  }

  test('waits, tweens and fades go on in order', () =>
    withVirtualDate(async (clock) => {
      const steps = [];
      await open({
        async create() {
          const door = { y: 0 };
          await wait(this, 200);
          steps.push('waited');
          await tween(this, { targets: door, y: 9, duration: 200 });
          steps.push(door.y);
          await fadeOut(this, { ms: 200 });
          steps.push('dark');
        },
      });
      await run(300, clock);
      expect(steps).toEqual(['waited']);
      await run(200, clock);
      expect(steps).toEqual(['waited', 9]);
      await run(300, clock);
      expect(steps).toEqual(['waited', 9, 'dark']);
    }));

  test('an await from before a restart never goes on', async () => {
    const wentOn = [];
    let starts = 0;
    const scene = await open({
      async create() {
        const start = ++starts;
        await Promise.race([wait(this, 200), tween(this, { targets: {}, x: 1, duration: 9000 })]);
        wentOn.push(start);
      },
    });
    await run(100);
    scene.scene.restart();
    await run(500);
    expect(wentOn).toEqual([2]);
  });

  test('nor does one that ends in the step in which its scene is stopped', async () => {
    let wentOn = false;
    await open({
      async create() {
        this.time.delayedCall(100, () =>
          this.events.once(Phaser.Scenes.Events.POST_UPDATE, () => this.game.scene.stop('Test')),
        );
        await wait(this, 100);
        wentOn = true;
      },
    });
    await run(300);
    expect([wentOn, display.game.scene.isActive('Test')]).toEqual([false, false]);
  });

  test('nor one that is begun in a stopped scene, when that starts again', async () => {
    const scene = await open({});
    display.game.scene.stop('Test');
    let wentOn = false;
    void wait(scene, 10).then(() => (wentOn = true));
    display.game.scene.start('Test');
    await run(100);
    expect(wentOn).toBe(false);
  });

  test('a tween that is stopped lets the code go on', async () => {
    const scene = await open({});
    let wentOn = false;
    void tween(scene, { targets: { x: 0 }, x: 1, duration: 9000 }).then(() => (wentOn = true));
    await run(50);
    scene.tweens.getTweens()[0].stop();
    await run(50);
    expect(wentOn).toBe(true);
  });
});

test('in a run, a wait ends at the same tick at any refresh rate and any slomo', async () => {
  const ticks = [];
  const made = await stage({
    create() {
      void wait(this, 500).then(() => ticks.push(this.loop.tick));
    },
  });
  display = made.display;
  for (const [hertz, slomo] of [
    [30, 1],
    [144, 1],
    [60, 3],
  ]) {
    made.scene.scene.restart();
    display.frame();
    made.scene.loop.slomo = slomo;
    display.run(2000, hertz);
  }
  expect(ticks).toEqual([ticks[0], ticks[0], ticks[0]]);
  expect(Math.abs(ticks[0] - 30)).toBeLessThanOrEqual(1);
});

test("a wait that is begun from outside a scene's play is told of", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const made = await stage({
    create() {
      void wait(this, 1);
    },
  });
  display = made.display;
  expect(warn).not.toHaveBeenCalled();
  void wait(made.scene, 1);
  expect(warn.mock.calls[0][0]).toContain('`wait` was called for Test from outside its play');
  warn.mockRestore();
});
