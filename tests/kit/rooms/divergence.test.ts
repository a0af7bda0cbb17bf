import { expect, test } from 'vitest';
import { land, room, thing } from './land';
import { playBack, playtest } from '../../../tools/headless';

const HALL = room(['####', '#..#', '####'], thing(1, 'player', 1, 1));
const MOVED = room(['####', '#..#', '####'], thing(1, 'player', 2, 1));

async function recordThroughDoors() {
  await land({ 'hall.tmx': HALL, 'cellar.tmx': HALL, 'attic.tmx': HALL });
  const run = await playtest('hall');
  for (const name of ['cellar', 'attic']) {
    run.scene.loop.goTo('Land', { level: name });
    await run.follow();
    run.wait(130);
  }
  return run.scene.replay.recording();
}

test('a replay that diverges names the later room that has changed, and none that it had yet to reach', async () => {
  const replay = await recordThroughDoors();
  await land({ 'hall.tmx': HALL, 'cellar.tmx': MOVED, 'attic.tmx': MOVED });
  expect((await playBack(replay)).divergence).toBe(
    'Diverged between ticks 0 and 60. The room "cellar" has changed since it was recorded.',
  );
});

test('a replay that holds no versions of its later rooms does not say that they are the same', async () => {
  const replay = { ...(await recordThroughDoors()), levels: undefined };
  await land({ 'hall.tmx': HALL, 'cellar.tmx': MOVED, 'attic.tmx': HALL });
  expect((await playBack(replay)).divergence).toContain(
    'The replay does not say whether these rooms have changed: cellar.',
  );
});
