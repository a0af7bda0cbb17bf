import { expect, test } from 'vitest';
import { canSee } from 'tickstart';
import { playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { journey } from '../../src/journey';
import { fight, slimesOf, use } from './bot';

test('the quest can be finished, through a save and Continue', async () => {
  let run = await playtest('village');
  use(run, 'maren', 'I will.');
  use(run, 'pip', 'Your secret is safe.');
  use(fight(run.walkTo('field')), 'key chest');
  use(run.walkTo('cave'), 'campfire');
  const { x, y } = run.scene.player;

  run = await playtest({ data: journey.saved() });
  expect(run.scene.level.name).toBe('cave');
  expect(Math.hypot(run.scene.player.x - x, run.scene.player.y - y)).toBeLessThan(1);
  expect(journey.data).toEqual({ hearts: 4, items: ['sword', 'charm', 'potion', 'key'] });
  use(fight(run), 'ember chest');
  expect(use(fight(run.walkTo('field')), 'key chest')).toEqual(['It is empty.']);
  use(run.walkTo('village'), 'beacon');
  expect(use(run, 'maren', 'Pip blew it out.')).toContain('Pip: You promised!');
  expect(run.scene.outcome).toBe('won');
});

test('a hero who asks for pay gets a potion, and another ending', async () => {
  const run = await playtest('village');
  use(run, 'maren', 'What is in it for me?');
  expect(journey.data.items).toEqual(['sword', 'potion']);
  journey.data.items.push('ember');
  use(run, 'beacon');
  expect(use(run, 'maren', 'It must have been the wind.').at(-1)).toContain('A bargain');
});

test('the ember is locked away from a hero with no key', async () => {
  const run = await playtest('cave', { data: { carry: { items: ['sword'] } } });
  expect(use(fight(run), 'ember chest')).toEqual(['It is locked.']);
  expect(journey.data.items).toEqual(['sword']);
});

test('a slime that has seen the player follows them round a wall', async () => {
  const run = await playtest('field', { data: { at: { x: 27.5 * METER, y: 15.5 * METER } } });
  const { level, player } = run.wait(2).scene;
  const guard = slimesOf(run).find(({ y }) => y > 18 * METER)!;
  for (const other of slimesOf(run)) if (other !== guard) other.destroy();
  guard.body.reset(23.5 * METER, 19 * METER);
  player.body.reset(23.5 * METER, 15.2 * METER);
  expect(canSee(level, guard, player)).toBe(false);
  run.wait(360);
  expect(journey.data.hearts).toBeLessThan(3);
});

test('a potion is drunk from the bag', async () => {
  const carry = { hearts: 1, items: ['potion', 'potion'] };
  const run = await playtest('village', { data: { carry } });
  run.hold('bag', 1).wait(5).press('Enter');
  expect(journey.data).toEqual({ hearts: 3, items: ['potion'] });
  expect(run.scene.sys.isActive()).toBe(true);
});

test("on a phone, a row of the bag takes a tap where the bag's own button was", async () => {
  const carry = { hearts: 1, items: ['sword', 'key', 'potion'] };
  const run = await playtest('village', { data: { carry } });
  run.tap('bag').wait(5).tap({ x: 290, y: 160 });
  expect(journey.data).toEqual({ hearts: 3, items: ['sword', 'key'] });
});

test('a hero who faints wakes at the way in, and keeps what they carry', async () => {
  const run = await playtest('field', { data: { carry: { hearts: 1, items: ['key'] } } });
  const { x } = run.scene.player;
  run.walkTo('slime').wait(200).converse();
  expect([run.wait(5).scene.outcome, run.scene.player.x]).toEqual(['playing', x]);
  expect(journey.data).toEqual({ hearts: 3, items: ['key'] });
});
