import { expect, test } from 'vitest';
import { stage } from './stage';

const TILE = 96;

/** How many of 20 bodies, each from another distance, end up past a wall one tile thick. */
async function passers(rate, tileBias, speed) {
  const settings = { fixedStep: { rate }, physics: { arcade: { tileBias } } };
  const { scene, display } = await stage({}, { settings });
  const map = scene.make.tilemap({
    data: [[-1, -1, -1, -1, 0, -1]],
    tileWidth: TILE,
    tileHeight: TILE,
  });
  const wall = map.createLayer(0, map.addTilesetImage('__WHITE', '__WHITE', 4, 4)).setCollision(0);
  const bodies = Array.from({ length: 20 }, (_, i) =>
    scene.physics.add.image(50 + i * 7.3, TILE / 2, '__DEFAULT').setVelocityX(speed),
  );
  scene.physics.add.collider(bodies, wall);
  scene.loop.advance(3 * rate);
  display.close();
  return bodies.filter(({ x }) => x > 4 * TILE).length;
}

test.each([
  [10, TILE],
  [60, TILE],
  [10, 16],
  [60, 16],
])('at %i ticks, a wall holds up to %i px a tick, as docs/loop.md says', async (rate, bias) => {
  expect(await passers(rate, bias, 0.99 * bias * rate)).toBe(0);
  expect(await passers(rate, bias, 1.3 * bias * rate)).toBeGreaterThan(0);
});
