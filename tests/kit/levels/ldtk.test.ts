import { expect, onTestFinished, test } from 'vitest';
import {
  buildLevel,
  preloadLevel,
  spawnEntities,
  tilesTouching,
} from '../../../src/systems/kit/levels';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { VirtualDisplay } from '../../../tools/headless/display';
import { files } from '../../../tools/headless/files';
import { convert, entities, entity, field, intGrid, ldtk, level } from '../../tools/ldtk/projects';
import { grid, project } from '../../tools/tiled/maps';

// A floor with water on its left, and over its right a ledge on a grid of half the size.
const FINE = grid(6, 6, (x, y) => Number(x > 3 && y === 3));
const COARSE = [
  [0, 0, 0],
  [2, 0, 0],
  [1, 1, 1],
];
const MOB = entity('Big_bat', { fieldInstances: [field('home', 'Point', { cx: 2, cy: 0 })] });
const LAYERS = [
  entities([MOB]),
  intGrid(FINE, ['stone'], { __gridSize: 4 }),
  intGrid(COARSE, ['walls', 'Deep_water']),
];
const WORLD = ldtk([level('One', LAYERS, { pxHei: 24 }), level('Two', LAYERS)], {
  worldLayout: 'LinearHorizontal',
});

test('an LDtk level plays', async () => {
  const game = await project();
  const { json, images } = await convert(game, WORLD);
  files.set('assets/levels/map.json', Buffer.from(json));
  for (const [name, bytes] of images) files.set(`assets/levels/${name}`, bytes);
  const scene = new FixedStepScene({ key: 'Test' });
  scene.preload = () => preloadLevel(scene, 'map');
  const physics = { default: 'arcade', arcade: { gravity: { y: 900 } } };
  const display = await VirtualDisplay.open({ audio: { noAudio: true }, physics, scene });
  onTestFinished(() => {
    display.close();
    game.remove();
    files.clear();
  });
  await display.settle();

  const built = buildLevel(scene, 'map', 32);
  const boxes = [16, 48, 80].map((x) => scene.physics.add.existing(scene.add.zone(x, 0, 10, 10)));
  scene.physics.add.collider(boxes, built.walls);
  scene.loop.advance(60);
  expect(boxes.map(({ body }) => body.bottom)).toEqual([64, 64, 48]);
  expect(boxes.map((box) => tilesTouching(built, box, 'water').length)).toEqual([1, 0, 0]);

  class Bat {
    constructor(_scene, { x, y, properties }) {
      Object.assign(this, { x, y, ...properties });
    }
  }
  expect(spawnEntities(scene, built, { bigBat: Bat }).bigBat).toEqual([
    { x: 48, y: 48, home: { x: 80, y: 16 } },
  ]);
  expect(built.neighbours).toEqual([
    { name: 'Two', side: 'e', x: 96, y: 0, width: 96, height: 64 },
  ]);
});
