import { describe, expect, test, vi } from 'vitest';
import { dropThrough, tilesTouching } from '../../../src/systems/kit/levels';
import { property } from '../../tools/tiled/maps';
import { CELLS, drawn, RATES, stage } from './stage';

const RANGE = [
  '..........................',
  '..../#\\.....ab#BA.........',
  '.../###\\..ab#####BA./\\....',
  '##########################',
];

describe.each(RATES)('at %i ticks a second', (rate) => {
  test('rectangles are the solid part, however a tile is flipped', async () => {
    const { hero, run } = await stage(['.......', '_."...]', '#######'], { rate });
    const [onHalf, underHalf, besideHalf] = [hero(8, 10), hero(40, 32, 6, 6), hero(70, 32)];
    underHalf.body.setVelocityY(-200).setAllowGravity(false);
    run(1, () => besideHalf.body.setVelocityX(100));
    expect(onHalf.body.bottom).toBeCloseTo(24);
    expect(underHalf.body.top).toBeCloseTo(24);
    expect(besideHalf.body.right).toBeCloseTo(104);
  });

  test.each([
    [30, 8],
    [110, 8],
    [400, 8],
    [-30, 408],
    [-110, 408],
    [-400, 408],
  ])('a body crosses hills at %i px/s, on the ground and at full speed', async (speed, start) => {
    const { hero, run } = await stage(RANGE, { rate });
    const { body } = hero(start, 48);
    let highest = Infinity;
    run(0.1);
    for (let tick = 1; tick < (390 / Math.abs(speed)) * rate; tick++) {
      body.setVelocityX(speed);
      run(1 / rate);
      expect(body.blocked).toMatchObject({ down: true, left: false, right: false });
      expect(body.center.x).toBeCloseTo(start + (speed * tick) / rate);
      highest = Math.min(highest, body.bottom);
    }
    expect([highest, body.bottom]).toEqual([expect.closeTo(16), expect.closeTo(48)]);
  });

  test.each([
    [
      'in two layers',
      drawn(['......', '...###', '..####', '######']) +
        drawn(['......', '../...', './....', '......']),
    ],
    ['drawn by hand', ['......', '..~###', '.~####', '######']],
    ['that is one-way', ['......', '..r---', '.r....', '######']],
  ])('a slope %s leads up to the top and down again', async (_name, map) => {
    const { hero, run } = await stage(map, { rate });
    const { body } = hero(6, 48);
    run(0.1);
    for (const [speed, bottom] of [
      [40, 16],
      [-40, 48],
    ]) {
      run(2, () => {
        expect(body.blocked).toMatchObject({ down: true, left: false, right: false });
        body.setVelocityX(speed);
      });
      expect(body.bottom).toBeCloseTo(bottom);
    }
  });

  test('a body stands still on a slope, and jumps from it', async () => {
    const { hero, run } = await stage(RANGE, { rate });
    const { body } = hero(52, 10);
    run(1);
    run(3, () => {
      expect([body.x, body.bottom]).toEqual([47, expect.closeTo(39, 5)]);
      expect(body.blocked.down).toBe(true);
    });
    body.setVelocityY(-200);
    run(0.1);
    expect(body.bottom).toBeLessThan(30);
  });

  test('a body that walks up to a wall ends against it', async () => {
    const { hero, run } = await stage(['...#', '...#', '..a#', '####'], { rate });
    const { body } = hero(8, 48);
    run(1, () => body.setVelocityX(130));
    expect([body.right, body.bottom]).toEqual([expect.closeTo(48), expect.closeTo(40)]);
    expect(body.blocked).toMatchObject({ down: true, right: true });
  });

  test('a steep slope cannot be climbed, and is slid down', async () => {
    const { hero, run } = await stage(['.....', '..s#.', '#####'], { rate });
    const [walker, faller] = [hero(20, 32), hero(41, 10)];
    run(2, () => {
      expect(walker.body.bottom).toBeCloseTo(32);
      walker.body.setVelocityX(20);
    });
    for (const { body } of [walker, faller]) {
      expect([body.right, body.bottom]).toEqual([expect.closeTo(40, 0), expect.closeTo(32, 0)]);
    }
  });

  test('a sloping ceiling stops a jump, and is ground to what falls upwards', async () => {
    const { hero, run } = await stage(['########', '..7##F..', '........', '........'], { rate });
    const [jumper, walker] = [hero(35, 60), hero(10, 30)];
    jumper.body.setVelocityY(-900);
    walker.body.setGravityY(-1800);
    run(1 / 30);
    expect(jumper.body.top).toBeCloseTo(24, 0);
    expect(jumper.x).toBe(35);
    run(1.1, () => {
      expect(walker.body.blocked.up).toBe(true);
      walker.body.setVelocityX(100);
    });
    expect([walker.x, walker.body.top]).toEqual([expect.closeTo(120, -1), expect.closeTo(16)]);
  });

  test('seen from above, a body slides along a slanting wall from either side', async () => {
    const { hero, run } = await stage(['.../', '../#', './##', '/###'], { rate, gravity: 0 });
    const [across, down] = [hero(10, 44), hero(40, 14)];
    across.body.setVelocityX(30);
    down.body.setVelocityY(30);
    run(1);
    expect([across.body.right, across.body.bottom]).toEqual([
      expect.closeTo(45),
      expect.closeTo(19),
    ]);
    expect([down.body.right, down.body.bottom]).toEqual([expect.closeTo(20), expect.closeTo(44)]);
  });

  const OPEN = ['...', '...', '...', '...', '...'];
  const LEDGE = OPEN.with(2, '---');
  test.each([
    ['tile', [...LEDGE, '###']],
    [
      'layer',
      drawn([...OPEN, '###']) + drawn(OPEN.with(2, ',,,'), {}, property('OneWay', 'bool', true)),
    ],
  ])('a one-way %s holds only what lands on it, until that drops', async (_name, map) => {
    const { hero, run } = await stage(map, { rate, meter: 96, gravity: 3000 });
    const player = hero(144, 480, 60, 80);
    const jump = (height) => {
      player.body.setVelocityY(-Math.sqrt(2 * 3000 * height));
      run(1.5);
      return player.body.bottom;
    };
    expect(jump(260)).toBeCloseTo(480);
    expect(jump(340)).toBeCloseTo(192);
    run(1, () => dropThrough(player));
    run(0.1);
    expect(player.body.bottom).toBeCloseTo(480);
  });

  test('a wall one pixel thick stops a bullet', async () => {
    const { hero, run } = await stage(['.....|.....'], { rate, gravity: 0 });
    const { body } = hero(8, 8, 2, 2);
    body.setVelocityX(9000);
    run(0.2);
    expect(body.right).toBeCloseTo(87);
  });
});

test('a body placed in the ground comes out by the shortest way', async () => {
  const { hero, run } = await stage(RANGE);
  const bodies = [hero(20, 52), hero(52, 41)].map(({ body }) => body);
  run(0.5);
  expect(bodies.map(({ bottom }) => bottom)).toEqual([expect.closeTo(48), expect.closeTo(39)]);
});

test('a group bounces, with callbacks that are given the sprite and the tile', async () => {
  const { scene, level, box, run } = await stage(['....', '....', '_./.']);
  const group = scene.physics.add.group([box(8, 10), box(38, 10)], { bounceY: 0.5 });
  const [context, met] = [{}, []];
  const heard = vi.fn();
  scene.physics.world.on('tilecollide', heard);
  let fall;
  function collided(sprite, tile) {
    met.push([sprite.x, tile.x, sprite.body.velocity.y / fall, this]);
  }
  const process = ({ body }) => (fall = body.velocity.y);
  scene.physics.add.collider(level.walls, group, collided, process, context);
  for (const { body } of group.getChildren()) body.setBounceY(0.5).onCollide = true;
  run(0.35);
  expect(met.toSorted((a, b) => a[0] - b[0])).toEqual([
    [8, 0, -0.5, context],
    [38, 2, -0.5, context],
  ]);
  expect(heard).toHaveBeenCalledTimes(2);
});

test('a process callback, a tile callback, a side or a category lets a body through', async () => {
  const { scene, level, box, hero, run } = await stage(['......', '______', '######']);
  const [layer] = level.walls;
  const refused = box(8, 14);
  scene.physics.add.collider(refused, level.walls, undefined, (_, tile) => tile.y === 2);
  layer.setTileLocationCallback(1, 1, 1, 1, () => true);
  layer.getTileAt(2, 1).collideUp = false;
  const all = [refused, ...[24, 40, 56, 72, 88].map((x) => hero(x, 14))];
  all[3].body.checkCollision.down = false;
  all[4].body.setCollidesWith(2);
  run(1);
  const ends = all.map(({ body }) => Math.min(Math.round(body.bottom), 99));
  expect(ends).toEqual([32, 32, 32, 99, 99, 24]);
});

test('`collide` answers, and a callback may destroy or move the sprite', async () => {
  const { scene, level, box, run } = await stage(['...', '___']);
  const [asked, shot, sent] = [box(8, 14), box(24, 14), box(40, 14)];
  const answers = new Set();
  scene.physics.world.on('worldstep', () => answers.add(scene.physics.collide(asked, level.walls)));
  scene.physics.add.collider(shot, level.walls, () => shot.destroy());
  scene.physics.add.collider(sent, level.walls, undefined, () => !sent.body.reset(400, 0));
  run(0.5);
  expect([...answers]).toEqual([false, true]);
  expect([shot.scene, sent.x]).toEqual([undefined, 400]);
});

test('tilesTouching goes by shapes, and such tiles are no walls', async () => {
  const { level, box, hero, run } = await stage(
    drawn(['H....', 'H.^..', '#####']) +
      drawn(['.....', '....,'], {}, property('Water', 'bool', true)),
  );
  const touching = (name, ...place) =>
    tilesTouching(level, box(...place), name).map(({ x, y }) => [x, y]);
  expect(touching('ladder', 8, 24)).toEqual([
    [0, 0],
    [0, 1],
  ]);
  expect(touching('ladder', 21, 32)).toEqual([]);
  expect(touching('spikes', 30, 32)).toEqual([]);
  expect(touching('spikes', 40, 25)).toEqual([]);
  expect(touching('spikes', 32, 27)).toEqual([[2, 1]]);
  expect(touching('water', 70, 32)).toEqual([[4, 1]]);
  expect(touching('solid', 56, 32)).toEqual([[3, 2]]);
  level.walls[0].putTileAt(CELLS['^'], 3, 0);
  expect(touching('spikes', 56, 14)).toEqual([[3, 0]]);

  const { body } = hero(8, 32);
  run(1, () => body.setVelocityX(60));
  expect([body.center.x, body.bottom]).toEqual([expect.closeTo(68), expect.closeTo(32)]);
});
