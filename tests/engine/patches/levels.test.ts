import { expect, test, vi } from 'vitest';
import { arcadeOf, runTileCallback } from '../../../src/systems/engine/patches/arcade';
import { setTilesetImage } from '../../../src/systems/engine/patches/tilemaps';
import { stage } from '../loop/stage';
import { isPhaser3 } from '../../version';

test('the private parts of Phaser that levels use are where we expect them', async () => {
  const { scene, display } = await stage({});
  const map = scene.make.tilemap({ data: [[0, 0]], tileWidth: 4, tileHeight: 4 });
  const set = map.addTilesetImage('__WHITE');
  const layer = map.createLayer(0, set).setCollision(0);
  const { image, glTexture } = set;
  expect([image, 'glTexture' in set]).toEqual([scene.textures.get('__WHITE'), true]);
  setTilesetImage(set, image);
  expect(set.glTexture).toBe(glTexture);

  const arcade = arcadeOf(scene.physics.world);
  const spies = ['collideObjects', 'collideSpriteVsTilemapLayer', 'canCollide'].map((name) =>
    vi.spyOn(arcade, name),
  );
  const [load, remove, search] = ['load', 'remove', 'search'].map((it) =>
    vi.spyOn(arcade.tree, it),
  );
  const sprite = scene.physics.add.image(2, -2, '__WHITE').setVelocityY(60);
  const [walls, collided, process, context] = [[layer], () => {}, () => true, {}];
  scene.physics.add.collider(sprite, walls, collided, process, context);
  scene.loop.advance(1);
  expect(spies.map((spy) => spy.mock.calls)).toEqual([
    [[sprite, walls, collided, process, context, false]],
    [[sprite, layer, collided, process, context, false]],
    [[sprite.body, layer]],
  ]);
  expect(arcade._total).toBe(1);
  if (isPhaser3) expect(load).toHaveBeenCalledWith([sprite.body]);
  scene.physics.overlapRect(1, 2, 3, 4);
  expect(search).toHaveBeenCalledWith({ minX: 1, minY: 2, maxX: 4, maxY: 6 });
  scene.physics.world.remove(sprite.body);
  expect(remove).toHaveBeenCalledOnce();

  layer.setTileIndexCallback(0, () => 'index').setTileLocationCallback(1, 0, 1, 1, () => 'place');
  expect(layer.getTilesWithin().map((it) => runTileCallback(sprite, it))).toEqual([
    'index',
    'place',
  ]);
  display.close();
});
