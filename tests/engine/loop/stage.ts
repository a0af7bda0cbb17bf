import Phaser from 'phaser';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { VirtualDisplay } from '../../../tools/headless/display';

/**
 * A bare game with one scene made of `methods`, drawn by Phaser's Canvas renderer with the
 * painting left out. `onDraw` runs at the moment the pixels would be painted.
 */
export async function stage(
  methods,
  { stock = false, settings = {}, others = [], game = {} } = {},
) {
  const Base = stock ? Phaser.Scene : FixedStepScene;
  const scene = Object.assign(
    new Base({ key: 'Test', physics: { arcade: {} }, ...settings }),
    methods,
  );
  const display = await VirtualDisplay.open({
    type: Phaser.CANVAS,
    width: 800,
    height: 600,
    scene: [scene, ...others],
    ...game,
  });
  Object.assign(display.game.renderer, {
    preRender() {},
    postRender() {},
    render: (drawn, _children, camera) => drawn.onDraw?.(camera),
  });
  return { scene, display };
}

/** Stock tweens read Date.now(), so a fair comparison puts that on the virtual clock too. */
export async function withVirtualDate(run) {
  const { now } = Date;
  const clock = { now: 0 };
  Date.now = () => Math.floor(clock.now);
  try {
    return await run(clock);
  } finally {
    Date.now = now;
  }
}
