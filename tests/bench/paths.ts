import { bootGame } from '../../tools/headless/playtest.ts';
import PF from 'pathfinding';
import Phaser from 'phaser';
import { buildLevel, chase, findPath, FixedStepScene, preloadLevel } from '../../src/systems';
import { closeScreens } from '../../src/systems/services/scenes/scenes';
import { files } from '../../tools/headless/files.ts';
import { grid, layer, project, tmx } from '../tools/tiled/maps.ts';
import { median } from './median.ts';

const [SIZE, METER, QUERIES, CHASERS] = [200, 16, 120, 100];

const at = ([x, y]) => ({ x: (x + 0.5) * METER, y: (y + 0.5) * METER });
const round = (value) => Number(value.toPrecision(2));

/** The processor's time, which other programs do not add to. */
function time(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function open(name, walls) {
  const display = await bootGame();
  const folder = await project();
  const cells = walls.map((row) => row.map((wall) => wall + 1));
  const { json, images } = await folder.convert(tmx(layer(cells), { width: SIZE, height: SIZE }));
  folder.remove();
  files.set(`assets/levels/${name}.json`, Buffer.from(json));
  for (const [image, bytes] of images) files.set(`assets/levels/${image}`, bytes);
  closeScreens(display.game);
  await display.settle();
  const scene = Object.assign(new FixedStepScene(name), {
    preload: () => preloadLevel(scene, name),
  });
  display.game.scene.add(name, scene, true);
  await display.settle();
  return { scene, level: buildLevel(scene, name, METER) };
}

/** Queries beside the `pathfinding` package's A*, and a tick with a crowd that chases one target. */
export async function benchPaths() {
  const rng = new Phaser.Math.RandomDataGenerator(['paths']);
  const doors = grid(SIZE / 10, SIZE / 10, () => [rng.between(1, 12), rng.between(1, 12)]);
  const maps = {
    scattered: grid(SIZE, SIZE, () => Number(rng.frac() < 0.25)),
    rooms: grid(SIZE, SIZE, (x, y) => {
      const [across, down] = doors[Math.floor(y / 10)][Math.floor(x / 10)];
      return Number((x % 10 === 0 && y % 10 !== across) || (y % 10 === 0 && x % 10 !== down));
    }),
  };
  const [queries, crowds] = [{}, {}];
  for (const [name, walls] of Object.entries(maps)) {
    const { scene, level } = await open(name, walls);
    const cell = () => {
      const [x, y] = [rng.between(0, SIZE - 1), rng.between(0, SIZE - 1)];
      return walls[y][x] ? cell() : [x, y];
    };
    const size = 0.75 * METER;
    const pairs = Array.from({ length: QUERIES }, () => [cell(), cell()]);
    const ask = ([from, to], directions = 8) =>
      findPath(level, at(from), at(to), { size, directions });
    const first = time(() => ask(pairs[0]));

    const theirGrid = new PF.Grid(walls);
    for (const directions of [4, 8]) {
      const finder = new PF.AStarFinder({
        allowDiagonal: directions === 8,
        dontCrossCorners: true,
      });
      const rounds = [0, 1, 2].map(() => {
        const sums = { ours: 0, copy: 0, search: 0 };
        for (const [from, to] of pairs) {
          let copy, ours, theirs;
          sums.ours += time(() => (ours = ask([from, to], directions)));
          sums.copy += time(() => (copy = theirGrid.clone())); // a search spoils its grid
          sums.search += time(() => (theirs = finder.findPath(...from, ...to, copy)));
          if (!ours !== (theirs.length === 0))
            throw new Error(`They differ from ${from} to ${to}.`);
        }
        return sums;
      });
      const of = (figure) => round(median(rounds.map(figure)));
      queries[`${name}, ${directions}`] = {
        'ours ms': of(({ ours }) => ours / QUERIES),
        'theirs ms': of(({ copy, search }) => (copy + search) / QUERIES),
        ratio: of(({ ours, copy, search }) => (copy + search) / ours),
        'to their search alone': of(({ ours, search }) => search / ours),
      };
    }

    const [home] = pairs.find((pair) => ask(pair));
    const starts = pairs.map(([from]) => from).filter((from) => ask([from, home]));
    const add = (spot) =>
      scene.physics.add.existing(scene.add.zone(at(spot).x, at(spot).y, size, size));
    const [target, crowd] = [add(home), starts.slice(1, CHASERS + 1).map(add)];
    scene.physics.add.collider([target, ...crowd], level.walls);
    const ticks = () => Array.from({ length: 600 }, () => time(() => scene.loop.advance(1)));
    scene.update = () => {
      chase(level, target, at(starts.at(-1)), 5 * METER);
      for (const chaser of crowd) chase(level, chaser, target, 3 * METER);
    };
    const [start, ...rest] = ticks();
    crowds[name] = {
      'first query ms': round(first),
      'after an edit ms': round(
        median(
          [1, 2, 1, 2, 1].map((tile) =>
            time(() => level.walls[0].putTileAt(tile, 0, 0) && ask([home, home])),
          ),
        ),
      ),
      chasers: crowd.length,
      'first tick ms': round(start),
      'mean tick ms': round(rest.reduce((a, b) => a + b) / rest.length),
      'worst ms': round(Math.max(...rest)),
    };
  }
  console.log(`\nPaths on a ${SIZE} × ${SIZE} level, by map and directions`);
  console.table(queries);
  console.table(crowds);
}
