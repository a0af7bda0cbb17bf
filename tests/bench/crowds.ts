// The demo's game on a 300 × 300 map of five full layers, with more and more gems.
import '../../tools/headless/dom.ts';
import Phaser from 'phaser';
import { levelNames } from '../../src/systems/assets';
import { handed, handOver } from '../../src/systems/handover';
import { files } from '../../tools/headless/files.ts';
import { bootGame, playtest } from '../../tools/headless/playtest.ts';
import { grid, layer, objects, project, tmx } from '../tools/tiled/maps.ts';
import { median } from './median.ts';

const SIZE = 300;
const [LEVEL] = levelNames;

function bigMap(gems) {
  const random = new Phaser.Math.RandomDataGenerator(['gems']);
  const anywhere = () => random.between(20, SIZE - 1) * 8;
  const things = Array.from(
    { length: gems },
    (_, n) => `<object id="${n + 2}" type="gem" x="${anywhere()}" y="${anywhere()}"/>`,
  );
  const floor = layer(grid(SIZE, SIZE, () => 1));
  const walls = layer(grid(SIZE, SIZE, (x, y) => ((x * 7 + y * 13) % 10 ? 1 : 2)));
  const start = '<object id="1" type="player" x="20" y="12"/>';
  const body = floor.repeat(4) + walls + objects(start + things.join(''));
  return tmx(body, { width: SIZE, height: SIZE });
}

async function medianMs(rounds, work) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Number(median(times).toFixed(2));
}

export async function benchCrowds() {
  const { game } = await bootGame();
  const folder = await project();
  const address = `assets/levels/${LEVEL}.json`;
  const [saved, { tileShapes }] = [files.get(address), handed];
  const key = `level:${LEVEL}`;
  const rows = {};
  for (const gems of [0, 500, 5000]) {
    const { json, images } = await folder.convert(bigMap(gems));
    files.set(address, Buffer.from(json));
    for (const [name, bytes] of images) files.set(`assets/levels/${name}`, bytes);
    game.cache.tilemap.remove(key);
    const { scene } = await playtest(LEVEL);
    const tick = () => medianMs(200, () => scene.loop.advance(1));

    const row = (rows[`${gems} gems`] = {});
    // Tiles are made when first read, so a restart includes finding those in view.
    row.restart = await medianMs(9, async () => {
      await playtest(LEVEL);
      for (const { tilemapLayer } of scene.level.map.layers) tilemapLayer.cull(scene.cameras.main);
    });
    row["Phaser's parser alone"] = await medianMs(3, () => scene.make.tilemap({ key }));
    row.tick = await tick();
    handOver({ tileShapes: false });
    row['tileShapes off'] = await tick();
    handOver({ tileShapes });
    scene.physics.world.tree = new Phaser.Structs.RTree(scene.physics.world.maxEntries);
    row["with Phaser's tree"] = await tick();
  }
  files.set(address, saved);
  game.cache.tilemap.remove(key);
  folder.remove();
  console.log(`\nA ${SIZE} × ${SIZE} level of five layers, in ms`);
  console.table(rows);
}
