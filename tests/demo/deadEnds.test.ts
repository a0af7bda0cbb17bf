import { expect, test } from 'vitest';
import { METER } from '../../src/config';
import { Crate } from '../../src/entities/Crate';
import { Exit } from '../../src/entities/Exit';
import { isWall } from '../../src/entities/obstacles';
import { Turret } from '../../src/entities/Turret';
import { levelNames } from '../../src/systems/services/assets/manifest';
import { playtest } from '../../tools/headless/playtest';
import { all, place, stage, tile } from './stage';

const WIDTH = 1000;
const STEPS = [1, -1, WIDTH, -WIDTH];
const cellOf = ({ x, y }) => Math.floor(y / METER) * WIDTH + Math.floor(x / METER);

/**
 * Walks every state of a level, tile by tile: where the crates are, which gates are open, and
 * which room the player is in. A turret stops a crate but not the player, who can blow it up. One crate at a time is away from
 * its place and the plates: with all of them loose there are millions. Returns how many cannot lead to a win.
 */
function countDeadEnds(scene, canSendBack) {
  const cells = (type) => scene.level.objects.filter((object) => object.type === type).map(cellOf);
  const [homes, plates, turrets, goals] = [
    cells('crate'),
    cells('plate'),
    cells('turret'),
    [...cells('gem'), ...cells('exit')],
  ];
  const gates = scene.level.objects
    .filter(({ type }) => type === 'gate')
    .map((gate) => [cellOf(gate), cellOf(gate.properties.plate)]);
  const walls = new Map();
  const wall = (cell) => {
    if (!walls.has(cell))
      walls.set(cell, isWall(scene, tile(cell % WIDTH, Math.floor(cell / WIDTH))));
    return walls.get(cell);
  };

  const states = new Map();
  const reach = (player, crates, pressed) => {
    pressed = plates.filter((plate) => pressed.includes(plate) || crates.includes(plate));
    const isFree = (cell) =>
      !wall(cell) &&
      !crates.includes(cell) &&
      !gates.some(([at, plate]) => at === cell && !pressed.includes(plate));
    const room = new Set([player]);
    for (const cell of room)
      for (const step of STEPS) if (isFree(cell + step)) room.add(cell + step);
    const key = `${Math.min(...room)} ${crates} ${pressed}`;
    if (!states.has(key)) states.set(key, { crates, pressed, room, isFree, before: [] });
    return states.get(key);
  };

  reach(cellOf(scene.player), homes, []);
  const winning = new Set();
  for (const state of states.values()) {
    const { crates, pressed, room, isFree } = state;
    if (goals.every((goal) => room.has(goal))) {
      winning.add(state);
      continue;
    }
    crates.forEach((crate, i) => {
      const isAway = (other, n) => n !== i && other !== homes[n] && !plates.includes(other);
      if (crates.some(isAway)) return;
      const pushes = STEPS.filter((step) => room.has(crate - step));
      const gives = (step) => isFree(crate + step) && !turrets.includes(crate + step);
      const isStuck = !pushes.every(gives);
      for (const step of pushes) {
        if (gives(step)) reach(crate, crates.with(i, crate + step), pressed).before.push(state);
        if (
          canSendBack &&
          isStuck &&
          !plates.includes(crate) &&
          isFree(homes[i]) &&
          crate - step !== homes[i]
        ) {
          reach(crate - step, crates.with(i, homes[i]), pressed).before.push(state);
        }
      }
    });
  }
  for (const state of winning) for (const before of state.before) winning.add(before);
  expect(winning.size).toBeGreaterThan(0);
  return states.size - winning.size;
}

test.each(levelNames)('%s has no dead end', async (level) => {
  expect(countDeadEnds((await playtest(level)).scene, true)).toBe(0);
});

test.each(levelNames.slice(3))(
  '%s would have some if a crate could not be sent back',
  async (level) => {
    expect(countDeadEnds((await playtest(level)).scene, false)).toBeGreaterThan(0);
  },
);

test('a crate that is pushed to the wall says how to get it back, and a spin does', async () => {
  const run = await playtest('5-all-together');
  const [crate] = all(run.scene, Crate);
  const home = { x: crate.x, y: crate.y };
  place(run.scene, { x: home.x - METER, y: home.y });
  run.hold('right', 180);
  expect(crate.x).toBeGreaterThan(home.x);
  expect(crate.hint).toMatchObject({ visible: true, text: 'R: send it back' });
  expect(crate.hint.getBounds().right).toBeLessThan(run.scene.cameras.main.worldView.right);
  run.hold('rotate', 1).wait(1);
  expect([crate.x, crate.y, crate.hint.visible]).toEqual([home.x, home.y, false]);
});

test('a spin behind a crate that is not stuck leaves it there, as a shield', async () => {
  const { run, scene, add } = await stage();
  const crate = add(Crate, 4, 5);
  add(Turret, 10, 5, { angle: 180, properties: { every: 0.3 } });
  while (crate.x < tile(5.5, 5).x) run.hold('right', 1);
  run.wait(20);
  place(scene, tile(5, 5));
  run.wait(1).hold('rotate', 2).wait(180);
  expect([crate.x, crate.hint.visible, scene.outcome]).toEqual([tile(6, 5).x, false, 'playing']);
});

test('a stuck crate says so when the square is in its place, and goes once that is clear', async () => {
  const { run, scene, add } = await stage();
  const crate = add(Crate, 9, 3);
  place(scene, tile(8, 3));
  run.hold('right', 90).hold('rotate', 1).wait(1);
  expect(crate.x).toBe(tile(10, 3).x);
  expect(crate.hint).toMatchObject({ visible: true, text: 'Clear its place to send it back' });

  place(scene, tile(7, 5));
  run.wait(30).hold('rotate', 1).wait(30);
  expect([crate.x, crate.hint.visible]).toEqual([tile(10, 3).x, false]);

  place(scene, tile(10, 4));
  run.wait(2);
  expect(crate.hint).toMatchObject({ visible: true, text: 'R: send it back' });
  run.hold('rotate', 1);
  expect(crate.x).toBe(tile(9, 3).x);
});

test('a spin runs out, and comes back only after it is let go', async () => {
  const { run, player } = await stage();
  expect(run.hold('rotate', 200) && player.spinning).toBe(true);
  expect(run.hold('rotate', 30) && player.spinning).toBe(false);
  expect(run.hold('rotate', 300) && player.spinning).toBe(false);
  expect(run.wait(60).hold('rotate', 30) && player.spinning).toBe(true);
});

test('a closed exit says what it waits for', async () => {
  const { run, scene, add } = await stage();
  scene.gems = { found: 0, total: 2 };
  const { label } = add(Exit, 8, 3);
  const says = (found) => ((scene.gems.found = found), run.wait(1), label.text);
  expect([0, 1, 2].map(says)).toEqual(['2 more gems', '1 more gem', '']);
});
