import fc from 'fast-check';
import Phaser from 'phaser';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  buildLevel,
  playerStart,
  preloadLevel,
  spawnEntities,
} from '../../../src/systems/kit/levels';
import { VirtualDisplay } from '../../../tools/headless/display';
import { files } from '../../../tools/headless/files';
import {
  grid,
  layer,
  objects,
  project,
  property,
  SOLID,
  TILESET,
  tmx,
  X,
} from '../../tools/tiled/maps';

const NAME = 'Été #1';
let game, display, scene, level, failure, warn;

beforeEach(async () => {
  game = await project();
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => {
  display.close();
  game.remove();
  files.clear();
  vi.restoreAllMocks();
  failure = undefined;
});

async function play(text, { meter = 32, tamper = () => {} } = {}) {
  const { json, images } = await game.convert(text);
  files.set(`assets/levels/${NAME}.json`, Buffer.from(json));
  for (const [name, bytes] of images) files.set(`assets/levels/${name}`, bytes);
  tamper([...files.keys()]);
  display = await VirtualDisplay.open({
    width: 320,
    height: 240,
    audio: { noAudio: true },
    physics: { default: 'arcade', arcade: { fixedStep: false, tileBias: meter } },
    scene: {
      preload() {
        preloadLevel(this, NAME);
      },
      create() {
        try {
          level = buildLevel(this, NAME, meter);
        } catch (error) {
          failure = error;
        }
      },
    },
  });
  [scene] = display.game.scene.scenes;
}

function inView(tiles) {
  scene.cameras.main.preRender();
  return tiles.cull(scene.cameras.main);
}

const FLOOR = layer(grid(3, 2, () => 1));

test("Phaser's parser reads the tiles, their flips and their properties", async () => {
  await play(
    tmx(
      property('par', 'float', 1.5) +
        layer([
          [1, 2, 0],
          [3, X + 4, 1],
        ]),
    ),
  );
  expect(level.bounds).toMatchObject({ x: 0, y: 0, width: 96, height: 64 });
  expect(level.properties).toEqual({ par: 1.5 });
  expect(level.walls[0].getTileAtWorldXY(40, 40)).toMatchObject({
    index: 4,
    flipX: true,
    properties: { worth: 5 },
  });
  expect(level.walls[0].filterTiles((it) => it?.collides).map((it) => it.index)).toEqual([2]);
  expect(warn).not.toHaveBeenCalled();
});

test('objects arrive in world pixels, with plain properties', async () => {
  await play(
    tmx(
      objects(
        `<object id="1" type="Saw" x="8" y="8" width="8" height="4" rotation="90"><properties>
        <property name="path" type="object" value="2"/><property name="none" type="object" value="0"/>
        <property name="tint" type="color" value="#ff102030"/><property name="code" value="007"/>
        <property name="glow" type="class" propertytype="Glow"><properties>
          <property name="on" type="bool" value="false"/><property name="from" type="object" value="1"/>
        </properties></property></properties></object>
       <object id="2" x="4" y="4"><polyline points="0,0 8,0 8,-2"/></object>`,
        { offsetx: 1 },
      ),
    ),
  );
  const [saw, path] = level.objects;
  expect(saw).toMatchObject({ x: 28, y: 48, width: 32, height: 16, angle: 90, points: [] });
  expect(saw.properties).toEqual({
    path,
    tint: 0x102030,
    code: '007',
    glow: { on: false, from: saw },
  });
  expect(saw.properties.path).toBe(path);
  expect(path).toMatchObject({
    shape: 'polyline',
    x: 36,
    y: 12,
    points: [
      { x: 20, y: 16 },
      { x: 52, y: 16 },
      { x: 52, y: 8 },
    ],
  });
});

test("entities replace their tiles, at their layer's depth; other objects are scenery", async () => {
  await play(
    tmx(
      FLOOR +
        objects(
          '<object id="1" gid="4" x="0" y="8"/><object id="2" name="bush" gid="3" x="8" y="8"/>',
        ) +
        objects(
          '<object id="3" type="constructor"/><object id="4" type="constructor"/><object id="5" type="Player" gid="1"/>',
        ) +
        objects(
          '<object id="6" name="sign" x="0" y="0" width="20" height="9"><text>&lt;Hi></text></object>',
        ),
    ),
  );
  class Gem {
    constructor(scene, { x, y, properties }) {
      scene.add.zone(x, y, 1, 1).setName(`gem ${properties.worth} at ${x},${y}`);
    }
  }
  expect(playerStart(level, 'Player').id).toBe(5);
  spawnEntities(scene, level, { Gem });
  display.run(500);
  expect(Object.fromEntries(scene.children.list.map((it) => [it.name, it.depth]))).toEqual({
    Ground: -2,
    bush: -1,
    'gem 5 at 16,16': -1,
    sign: 9.5,
  });
  expect(scene.children.getByName('sign').text).toBe('<Hi>');
  expect(warn.mock.calls).toEqual([[`Level "${NAME}": no entity for class "constructor".`]]);
});

test('a map with no start warns and gives a free spot above the floor', async () => {
  await play(
    tmx(
      objects('<object id="1" type="Note"/>') +
        layer([
          [2, 2, 1],
          [2, 2, 1],
        ]),
    ),
  );
  expect(playerStart(level, 'Player')).toMatchObject({ x: 80, y: 16, depth: 0 });
  expect(level.walls[0].depth).toBe(0);
  expect(warn).toHaveBeenCalledOnce();
});

test('a layer overrules its tiles; a hidden one collides and a parallax one does not', async () => {
  const wall = (fields, inner) => layer([[2]], fields, inner);
  await play(
    tmx(
      wall({ name: 'decor' }, property('solid', 'bool', false)) +
        wall({ name: 'far', parallaxx: 0.5 }) +
        wall({ name: 'hidden', visible: 0 }) +
        `<group name="all">${SOLID}${layer([[1]], { name: 'plain' })}</group>`,
    ),
  );
  expect(level.walls.map((it) => it.name)).toEqual(['hidden', 'all/plain']);
});

test('an infinite map keeps its negative origin', async () => {
  const chunk = '<chunk x="-4" y="-2" width="2" height="2">0,0,2,1</chunk>';
  await play(
    tmx(
      `<layer width="3" height="2"><data encoding="csv">${chunk}</data></layer><layer width="3" height="2"><data encoding="csv"/></layer>`,
      { infinite: 1 },
    ),
  );
  expect(level.bounds).toMatchObject({ x: -128, y: -32, width: 64, height: 32 });
  expect(level.walls[0].getTileAtWorldXY(-120, -10).collides).toBe(true);
  scene.cameras.main.centerOn(-96, -16);
  expect(level.map.layers.map((it) => inView(it.tilemapLayer).length)).toEqual([2, 0]);
});

test.each([32, 96, 50 / 3])(
  'a square slides along walls made of two layers, at a %d px metre',
  async (meter) => {
    const edge = (x, y) => x % 19 === 0 || y % 19 === 0;
    const even = grid(20, 20, (x, y) => (edge(x, y) && (x + y) % 2 === 0 ? 2 : 0));
    const odd = grid(21, 20, (x, y) => (x > 0 && edge(x - 1, y) && (x + y) % 2 === 0 ? 1 : 0));
    await play(tmx(layer(even) + layer(odd, { offsetx: -8 }, SOLID), { width: 20, height: 20 }), {
      meter,
    });
    const square = scene.physics.add.existing(scene.add.zone(0, 0, 0.8 * meter, 0.8 * meter));
    scene.physics.add.collider(square, level.walls);
    const sign = fc.constantFrom(-1, 1);
    const speed = fc.integer({ min: 2, max: 8 });
    fc.assert(
      fc.property(
        fc.constantFrom('xy', 'yx'),
        sign,
        sign,
        speed,
        speed,
        ([along, into], way, side, run, push) => {
          const start = { [along]: 10 * meter, [into]: (10 + side * 8.5) * meter };
          square.body.reset(start.x, start.y);
          for (let tick = 0; tick < 50; tick++) {
            Object.assign(square.body.velocity, {
              [along]: way * run * meter,
              [into]: side * push * meter,
            });
            display.frame();
            expect(square.body.velocity[along]).not.toBe(0);
          }
          expect(square[into] / meter).toBeCloseTo(10 + side * 8.6);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  },
);

test('a tile larger than the grid collides on its own cell', async () => {
  await play(tmx(layer([[2]]), { tilewidth: 4, tileheight: 4 }));
  expect(level.walls[0].getTileAt(0, 0).getBounds()).toMatchObject({
    x: 0,
    y: 0,
    width: 32,
    height: 32,
  });
});

test("animated tiles and tile objects follow the scene's delta", async () => {
  await play(tmx(layer([[3]]) + objects('<object id="1" gid="3"/>')));
  const shown = [0, 99, 1, 199, 1, 700].map((delta) => {
    scene.events.emit(Phaser.Scenes.Events.UPDATE, 0, delta);
    const [tile] = inView(level.map.layers[0].tilemapLayer);
    return [tile.index, Number(level.scenery.get(level.objects[0]).frame.name) + 1];
  });
  expect(shown).toEqual([3, 3, 4, 4, 3, 4].map((gid) => [gid, gid]));
});

test('a frame of no duration stays', async () => {
  game.write('tilesets/tiles.tsx', TILESET.replace(/duration="\d+"/g, 'duration="0"'));
  await play(tmx(layer([[3]])));
  display.run(500);
  expect(inView(level.map.layers[0].tilemapLayer)[0].index).toBe(3);
});

test('only the tiles in view are drawn, on a parallax layer too', async () => {
  await play(
    tmx(
      layer(
        grid(200, 200, () => 1),
        { parallaxx: 0.5 },
      ),
      { width: 200, height: 200 },
    ),
  );
  scene.cameras.main.setScroll(3000, 3000);
  const { length } = inView(level.map.layers[0].tilemapLayer);
  expect(length).toBeGreaterThan(80);
  expect(length).toBeLessThan(250);
});

test('a restart fetches nothing, leaks nothing and forgets changes', async () => {
  const sky = '<imagelayer><image source="../tilesets/tiles.png"/></imagelayer>';
  await play(
    tmx(
      sky +
        layer([[3, 2]]) +
        objects('<object id="1" gid="4"/><object id="2"><text>Hi</text></object>'),
    ),
  );
  const census = () => [
    [scene.events, scene.load, display.game.events].map((it) =>
      it.eventNames().reduce((sum, name) => sum + it.listenerCount(name), 0),
    ),
    display.game.textures.getTextureKeys().length,
    scene.children.length,
  ];
  const restart = () => {
    scene.scene.restart();
    display.frame();
  };
  files.clear();
  restart();
  const [first, before] = [level, census()];
  level.objects[0].properties.worth = 0;
  level.walls[0].removeTileAt(1, 0);
  for (let n = 0; n < 5; n++) restart();
  expect(level).not.toBe(first);
  expect(census()).toEqual(before);
  expect(level.objects[0].properties.worth).toBe(5);
  expect(level.walls[0].getTileAt(1, 0).index).toBe(2);
});

test.each([
  ['a missing level', ([json]) => files.delete(json), 'There is no level "Été #1"'],
  ['a missing image', ([, image]) => files.delete(image), 'assets/levels/images/tiles-'],
  [
    'a broken image',
    ([, image]) => files.set(image, Buffer.from('no')),
    'assets/levels/images/tiles-',
  ],
])('%s is named', async (_name, tamper, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await play(tmx(FLOOR), { tamper });
  expect(failure.message).toContain(message);
});
