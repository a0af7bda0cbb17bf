import { expect, test } from 'vitest';
import { stage } from '../../engine/loop/stage';

/** Follows a walker with `roundPixels`, and notes what Phaser would draw in each frame. */
async function follow({ speed, lerp = 1, slomo = 1, deadzone = 0 }) {
  const seen = { onScreen: [], scroll: [] };
  const { scene, display } = await stage({
    create() {
      this.walker = this.physics.add.image(0.3, 0, '__WHITE').setVelocityX(speed);
      this.cameras.main.startFollow(this.walker, true, lerp, lerp);
      if (deadzone) this.cameras.main.setDeadzone(deadzone, deadzone);
      this.loop.slomo = slomo;
    },
  });
  const watch = (ms) => {
    scene.onDraw = ({ scrollX }) => {
      seen.onScreen.push(Math.floor(scene.walker.x) - scrollX);
      seen.scroll.push(scrollX);
    };
    display.run(ms, 144);
    return seen;
  };
  return { scene, display, watch };
}

test.each([
  { speed: 83 },
  { speed: 83, lerp: 0.1 },
  { speed: -47.5, lerp: 0.1 },
  { speed: 83, lerp: 0.1, slomo: 3 },
  { speed: 83, lerp: 0.2, deadzone: 41 },
])('a followed sprite holds still on whole pixels: %o', async (options) => {
  const { display, watch } = await follow(options);
  display.run(9000);
  const { onScreen, scroll } = watch(1000);
  expect(new Set(onScreen).size).toBe(1);
  expect(new Set(scroll).size).toBeGreaterThan(20);
  display.close();
});

test('the world never steps back while the camera catches up, and stands when it does', async () => {
  const { scene, display, watch } = await follow({ speed: 83, lerp: 0.05, deadzone: 61 });
  const { scroll } = watch(2000);
  expect(scroll).toEqual([...scroll].sort((a, b) => a - b));

  scene.walker.setVelocityX(-20);
  display.run(1500);
  scroll.length = 0;
  expect(new Set(watch(1000).scroll).size).toBe(1);
  display.close();
});
