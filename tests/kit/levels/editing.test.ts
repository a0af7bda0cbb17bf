import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { buildLevel, buildLevelFrom } from '../../../src/systems/kit/levels';
import { grid, SOLID } from '../../tools/tiled/maps';
import { CELLS, drawn, rows, stage } from './stage';

const GAP = ['......', '......', '##..##'];
const WALL = CELLS['#'];
const indexes = (layer) => grid(6, 3, (x, y) => layer.getTileAt(x, y)?.index ?? -1);

describe('in play', () => {
  test.each([
    ['fill', (it) => it.fill(WALL, 2, 2, 2, 1)],
    ['copy', (it) => it.copy(0, 2, 2, 1, 2, 2)],
    ['randomize', (it) => it.randomize(2, 2, 2, 1, [WALL])],
    ['weightedRandomize', (it) => it.weightedRandomize([{ index: WALL, weight: 1 }], 2, 2, 2, 1)],
    ['replaceByIndex', (it) => it.replaceByIndex(-1, WALL, 0, 2, 6, 1)],
    ['swapByIndex', (it) => it.swapByIndex(-1, WALL, 2, 2, 2, 1)],
    ['putTilesAt', (it) => it.putTilesAt([WALL, WALL], 2, 2)],
  ])('%s bridges a gap, through the layer or the map', async (_name, edit) => {
    for (const through of ['layer', 'map']) {
      const { level, hero, run } = await stage(GAP);
      edit(through === 'map' ? level.map : level.walls[0]);
      const { body } = hero(48, 14);
      run(1);
      expect(body.bottom).toBeCloseTo(32);
    }
  });

  test('any run of edits leaves the same tiles as on a stock tilemap', async () => {
    const { scene } = await stage(GAP);
    const index = fc.constantFrom(-1, WALL, CELLS.H);
    const [x, y] = [fc.nat(5), fc.nat(2)];
    const edit = fc.oneof(
      fc.tuple(fc.constant('fill'), index, x, y, x, y),
      fc.tuple(fc.constant('copy'), x, y, x, y, x, y),
      fc.tuple(fc.constantFrom('replaceByIndex', 'swapByIndex'), index, index, x, y, x, y),
      fc.tuple(fc.constant('putTileAt'), index, x, y),
      fc.tuple(fc.constant('removeTileAt'), x, y, fc.constant(false)),
    );
    fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const stock = scene.make.tilemap({ key: 'level:map' });
        const { map } = buildLevel(scene, 'map', 16);
        stock.createLayer(0, stock.tilesets);
        for (const [name, ...args] of edits) for (const it of [stock, map]) it[name](...args);
        expect(indexes(map)).toEqual(indexes(stock));
        for (const it of [stock, map]) it.destroy();
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a callback on an empty cell is called', async () => {
    const { scene, level, box, run } = await stage(GAP);
    const fell = vi.fn();
    level.walls[0].setTileLocationCallback(2, 2, 2, 1, fell);
    scene.physics.add.overlap(box(40, 14), level.walls);
    run(1);
    expect(fell.mock.calls[0][1]).toMatchObject({ x: 2, y: 2 });
  });

  test("another layer's floor holds when the block on it is gone", async () => {
    const map = drawn(['...', '...', '###']) + drawn(['...', '.#.', '...']);
    const { level, hero, run } = await stage(map);
    const { body } = hero(24, 14);
    run(0.5);
    expect(body.bottom).toBeCloseTo(16);
    level.walls[1].removeTileAt(1, 1);
    run(0.5);
    expect(body.bottom).toBeCloseTo(32);
  });

  test('a level made by code has walls, bounds, a free spot and a hash of its own', async () => {
    const { scene, level: saved, box, run } = await stage(['#']);
    const make = (...lines) => buildLevelFrom(scene, 'map', 16, { Ground: rows(...lines) });
    const level = make('.....', '.\\#..', '#####');
    expect(level.bounds).toMatchObject({ x: 0, y: 0, width: 80, height: 48 });
    expect(level.freeSpot).toMatchObject({ x: 40, y: 8 });
    const hero = box(26, 14, 4, 4);
    scene.physics.add.collider(hero, level.walls);
    run(1);
    expect(hero.body.bottom).toBeCloseTo(24);
    expect(make('.....', '.\\#..', '#####').hash).toBe(level.hash);
    expect(new Set([saved, level, make('.....', './#..', '#####')].map((it) => it.hash)).size).toBe(
      3,
    );
    expect(buildLevel(scene, 'map', 16).bounds.width).toBe(16);
  });
});

test('an empty cell is a tile of index -1', async () => {
  const [layer] = (await stage(GAP)).level.walls;
  layer.replaceByIndex(WALL, CELLS._);
  expect(layer.getTilesWithin()).toHaveLength(18);
});

test('a tile is a wall by what it has become, on any layer that may have walls', async () => {
  const empty = ['....', '....'];
  const map = drawn(['....', '#H..']) + drawn(empty) + drawn(empty, {}, SOLID);
  const { level, hero, run } = await stage(map);
  const bodies = [8, 24, 40, 56].map((x) => hero(x, 14).body);
  level.walls[0].swapByIndex(WALL, CELLS.H);
  level.map.putTileAt(CELLS._, 2, 1, true, 1);
  level.map.putTileAt(CELLS[','], 3, 1, true, 2);
  run(1);
  expect(bodies.map(({ bottom }) => Math.min(Math.round(bottom), 99))).toEqual([99, 16, 24, 16]);
});

test('rows that fit no layer or tileset are refused by name', async () => {
  const { scene } = await stage(['#']);
  expect(() => buildLevelFrom(scene, 'map', 16, { Walls: [[1]] })).toThrow(
    'There is no layer "Walls". There are: Ground.',
  );
  for (const bad of [99, 1.5, undefined, '#']) {
    expect(() => buildLevelFrom(scene, 'map', 16, { Ground: [[1, bad]] })).toThrow(
      `Layer "Ground", column 1, row 0: no tileset has a tile ${bad}.`,
    );
  }
});
