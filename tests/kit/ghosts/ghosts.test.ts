import { beforeEach, expect, test } from 'vitest';
import { gameOptions, Ghosts, saves } from '../../../src/systems';
import { bootGame, playtest } from '../../../tools/headless';
import { land, METER, room, thing } from '../rooms/land';
import { drawnGhost } from './drawn';

const { game } = await bootGame();
new Ghosts().follow(game);

const HALL = ['########', '#......#', '########'];
const maps = (cellar = HALL) => ({
  '1.tmx': room(HALL, thing(1, 'player', 1, 1) + thing(2, 'door', 6, 1, { to: '1.cellar' })),
  '1.cellar.tmx': room(cellar, thing(1, 'player', 1, 1) + thing(2, 'trap', 5, 1)),
});

const storedMs = () => JSON.parse(localStorage.getItem(`${saves.gameId}:ghost:1`)).data.ms;

beforeEach(() => {
  localStorage.clear();
  saves.stores.delete('ghost:1'); // or its memory would outlive storage
});

/** Waits, walks through the door and wins there, changing its picture on the way. Returns how each tick looked. */
async function win(waitTicks, score) {
  const run = await playtest('1');
  run.scene.score = score;
  const seen = [];
  for (let tick = 0; run.scene.outcome === 'playing'; tick++) {
    const { player, level } = run.scene;
    player.setTexture(tick % 14 < 7 ? 'gem' : 'spark').setFlipX(tick % 10 < 5);
    if (level.name === '1.cellar' && player.x > 4 * METER) run.scene.win();
    await run.hold(tick >= waitTicks ? 'right' : [], 1).follow();
    const { x, texture, flipX } = run.scene.player;
    seen.push({ room: run.scene.level.name, x, texture: texture.key, flipX });
  }
  return seen;
}

test('a ghost goes through doors, with the picture that the player had at each tick', async () => {
  await land(maps());
  const seen = await win(20);
  const run = await playtest('1');
  const rooms = new Set();
  // This time the player sets off at once, and so is in the cellar first.
  for (const then of seen.slice(0, -6)) {
    await run.hold(run.scene.level.name === '1' ? 'right' : [], 1).follow();
    const ghost = drawnGhost(run.scene);
    const isSameRoom = then.room === run.scene.level.name;
    expect(ghost !== undefined).toBe(isSameRoom);
    rooms.add(`${then.room} ${isSameRoom}`);
    if (!ghost) continue;
    expect(ghost).toMatchObject({ texture: then.texture, flipX: then.flipX, isUnderPlayer: true });
    expect(Math.abs(ghost.x - then.x)).toBeLessThan(0.3 * METER);
  }
  expect([...rooms]).toEqual(['1 true', '1 false', '1.cellar true']);
  expect(run.scene.children.getByName('ghost')).toBeNull();
});

test('a slower run takes the place of a ghost only if a room of that has changed', async () => {
  await land(maps());
  await win(0);
  const best = storedMs();
  await win(30);
  expect(storedMs()).toBe(best);
  await land(maps(['########', '#......#', '######.#']));
  await win(30);
  expect(storedMs()).toBeCloseTo(best + 500);
});

test.each([
  [undefined, 4],
  ['lowest', 2],
  ['highest', 6],
])('with the best score %s, the ghost is the win that has scored %i', async (bestScore, kept) => {
  gameOptions.bestScore = bestScore;
  const scene = await land(maps());
  const times = {};
  for (const [score, waitTicks] of [
    [4, 0],
    [2, 30],
    [6, 20],
    [3, 10],
  ]) {
    await win(waitTicks, score);
    times[score] = scene.elapsedMs;
  }
  gameOptions.bestScore = undefined;
  expect(storedMs()).toBe(times[kept]);
});
