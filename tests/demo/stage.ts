import { METER, TICK_RATE } from '../../src/config';
import { playtest } from '../../tools/headless/playtest.ts';

/** The middle of a tile, in world pixels. */
export const tile = (x, y) => ({ x: (x + 0.5) * METER, y: (y + 0.5) * METER });

export const all = (scene, Kind) => scene.children.list.filter((child) => child instanceof Kind);

export function place(scene, { x, y }) {
  scene.player.body.reset(x, y);
}

/**
 * The first room of the first level, emptied, to put entities in.
 * Its floor runs from tile 1, 2 to tile 10, 8, and the square starts on 3, 5.
 */
export async function stage(rate = TICK_RATE) {
  const run = await playtest('1-first-steps', { rate });
  const { scene } = run;
  for (const child of scene.children.list.filter((child) => child.body)) {
    if (child !== scene.player) child.destroy();
  }
  scene.gems = { found: 0, total: 0 };
  const add = (Kind, x, y, more = {}) =>
    new Kind(scene, { ...tile(x, y), angle: 0, points: [], properties: {}, ...more });
  return { run, scene, player: scene.player, add };
}
