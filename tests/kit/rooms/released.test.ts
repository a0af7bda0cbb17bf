import { expect, test } from 'vitest';
import { land, METER, room, thing } from './land';
import recorded from './samples/replay-0.3.0.json';
import { playBack, playtest } from '../../../tools/headless';

const LINE = '<object id="3" type="snare" x="24" y="0"><polyline points="0,0 0,16"/></object>';
const MAPS = {
  'a.tmx': room(Array(7).fill('.......'), thing(1, 'player', 5, 3) + thing(2, 'dart', 0, 0) + LINE),
  'b.tmx': room(Array(7).fill('.......')),
  'land.world': JSON.stringify({
    maps: [
      { fileName: 'a.tmx', x: 0, y: 0 },
      { fileName: 'b.tmx', x: 57, y: 0 },
    ],
  }),
};

const outcomeOf = ({ level, made }) => [level.name, made.dart[0].x > 10 * METER];

test("in a replay from 0.3.0, a dart still jumps a line, and a pixel's gap is still no edge", async () => {
  await land(MAPS);
  const { scene, divergence } = await playBack(recorded);
  expect([divergence, ...outcomeOf(scene)]).toEqual(['', 'a', true]);

  const run = (await playtest('a')).wait(20);
  expect(outcomeOf(run.scene)).toEqual(['a', false]);
  expect(run.hold('right', 60).scene.level.name).toBe('b');
});

test('in a replay from 0.3.0, a container is still sorted by its y', async () => {
  const scene = await land(MAPS);
  let boxed, post;
  scene.events.once('create', () => {
    boxed = scene.add.container(0, 100, [scene.add.rectangle(0, 0, 20, 20)]);
    post = scene.add.rectangle(0, 95, 20, 20);
  });
  await playBack(recorded);
  expect(scene.children.getIndex(boxed)).toBeLessThan(scene.children.getIndex(post));
});
