import fc from 'fast-check';
import Phaser from 'phaser';
import { describe, expect, test } from 'vitest';
import { buildLevelFrom, dropThrough } from '../../../src/systems/kit/levels';
import { DIAGONAL, grid, X, Y } from '../../tools/tiled/maps';
import { CELLS, drawn, RATES, stage, TILES } from './stage';

const RUNS = 40;
const SIZE = 9;
const SIGNS = Object.keys(TILES);

/** A cell's solid polygons, by Tiled's rule for flips, and so not by the code under test. */
function polygons(cell, column, row) {
  const sign = SIGNS[(cell & 0xff) - 1];
  if (!sign || '-rH^,'.includes(sign)) return [];
  const shapes = sign === '#' ? ['0,0 16,0 16,16 0,16'] : TILES[sign].slice(1);
  return shapes.map((points) =>
    points.split(' ').map((point) => {
      let [x, y] = point.split(',').map(Number);
      if (cell & DIAGONAL) [x, y] = [y, x];
      return { x: column * 16 + (cell & X ? 16 - x : x), y: row * 16 + (cell & Y ? 16 - y : y) };
    }),
  );
}

/** How deep a box is in a convex polygon, by separating axes. */
function depth({ left, right, top, bottom }, polygon) {
  const box = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
  const normals = polygon.map((a, n) => new Phaser.Math.Vector2(a).subtract(polygon.at(n - 1)));
  const axes = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    ...normals.map((it) => it.normalize().normalizeLeftHand()),
  ];
  return Math.min(
    ...axes.map((axis) => {
      const [a, b] = [box, polygon].map((it) => it.map(({ x, y }) => x * axis.x + y * axis.y));
      return Math.min(Math.max(...a) - Math.min(...b), Math.max(...b) - Math.min(...a));
    }),
  );
}

const flips = fc.subarray([X, Y, DIAGONAL]).map((flags) => flags.reduce((a, b) => a + b, 0));
const tile = fc.tuple(fc.constantFrom(...SIGNS), flips).map(([sign, flip]) => CELLS[sign] + flip);
const cells = fc.array(fc.oneof(fc.constant(0), fc.constant(0), tile), {
  minLength: SIZE * SIZE,
  maxLength: SIZE * SIZE,
});
const speed = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -3000, max: 3000 }));
const moves = fc.array(fc.tuple(speed, fc.option(speed, { freq: 2 }), fc.boolean()), {
  minLength: 20,
  maxLength: 20,
});
const side = fc.double({ min: 2, max: 15, noNaN: true });

describe.each(RATES)('at %i ticks a second', (rate) => {
  /** Plays in one level made by code, and then clears the scene. */
  function visit({ scene, box }, rows, scale, place, play) {
    const level = buildLevelFrom(scene, 'map', 16 * scale, rows);
    const hero = box(...place.map((length) => length * scale));
    const collider = scene.physics.add.collider(hero, level.walls);
    try {
      play(hero);
    } finally {
      for (const made of [collider, hero, level.map]) made.destroy();
    }
  }

  test('random terrain and input never leave a body inside or beyond a solid', async () => {
    const staged = await stage(drawn(['.'], { name: 'A' }) + drawn(['.'], { name: 'B' }), { rate });
    const ways = fc.record({
      gravity: fc.constantFrom(0, 900, 900, -900),
      bounce: fc.constantFrom(0, 0, 0.5, 1),
      scale: fc.constantFrom(1, 6, 25 / 24),
    });
    fc.assert(
      fc.property(cells, cells, moves, side, side, ways, (a, b, moves, width, height, ways) => {
        const { gravity, bounce, scale } = ways;
        const edge = (x, y) => x % (SIZE - 1) === 0 || y % (SIZE - 1) === 0;
        const start = (x, y) => x === 4 && y === 4;
        // The fence is one pixel thick at the sides.
        const fence = (y) => CELLS[y % (SIZE - 1) ? '|' : '#'];
        const A = grid(SIZE, SIZE, (x, y) => (edge(x, y) ? fence(y) : a[y * SIZE + x]));
        const B = grid(SIZE, SIZE, (x, y) => (start(x, y) || (x + y) % 3 ? 0 : b[y * SIZE + x]));
        A[4][4] = 0;
        const solids = [A, B].flatMap((rows) =>
          rows.flatMap((row, y) => row.flatMap((cell, x) => polygons(cell, x, y))),
        );
        staged.scene.physics.world.gravity.y = gravity * scale;
        visit(staged, { A, B }, scale, [72, 79.5, width, height], (hero) => {
          const { body } = hero;
          body.setBounce(bounce, bounce);
          for (const [across, down, drop] of moves) {
            if (down !== null) body.setVelocityY(down * scale);
            if (drop) dropThrough(hero);
            for (let tick = 0; tick < rate / 6; tick++) {
              body.setVelocityX(across * scale);
              staged.run(1 / rate);
              const [left, right, top, bottom] = ['left', 'right', 'top', 'bottom'].map(
                (name) => body[name] / scale,
              );
              const near = solids.filter(([{ x, y }]) => Math.hypot(x - left, y - top) < 46);
              const deepest = Math.max(
                ...near.map((it) => depth({ left, right, top, bottom }, it)),
              );
              expect(deepest).toBeLessThan(1e-4);
              expect(left > 7 && right < 136 && top > 15 && bottom < 129).toBe(true);
            }
          }
        });
      }),
      { seed: rate, numRuns: RUNS, endOnFailure: true },
    );
  });

  test('on random hills a walker never leaves the ground, slows or slides', async () => {
    const staged = await stage(['.'], { rate });
    const RISES = { '#': 0, '/': 1, ab: 1, '\\': -1, BA: -1 };
    const hills = fc.array(fc.constantFrom(...Object.keys(RISES)), {
      minLength: 12,
      maxLength: 12,
    });
    const walks = fc.array(fc.integer({ min: -5, max: 9 }), { minLength: 15, maxLength: 15 });
    fc.assert(
      fc.property(hills, walks, side, fc.constantFrom(0, 0.2), (hills, walks, width, bounce) => {
        const Ground = grid(90, 28, (_x, y) => (y >= 14 ? CELLS['#'] : 0));
        let [x, top] = [20, 14];
        for (const piece of [...hills, '#'.repeat(46)]) {
          const rise = RISES[piece] ?? 0;
          if (rise > 0) top--;
          for (const sign of piece) {
            Ground.forEach((row, y) => (row[x] = y < top ? 0 : CELLS[y > top ? '#' : sign]));
            x++;
          }
          if (rise < 0) top++;
        }
        visit(staged, { Ground }, 1, [310, 224, width, 14], ({ body }) => {
          body.setBounceY(bounce);
          staged.run(0.1);
          for (const walk of walks) {
            for (let tick = 0; tick < rate / 6; tick++) {
              const { x, y } = body.setVelocityX(walk * 30);
              staged.run(1 / rate);
              expect(body.blocked.down).toBe(true);
              expect(body.x - x).toBeCloseTo((walk * 30) / rate, 5);
              expect(Math.abs(body.y - y)).toBeLessThan(Math.abs(body.x - x) + 1e-4);
            }
          }
        });
      }),
      { seed: rate, numRuns: RUNS, endOnFailure: true },
    );
  });
});
