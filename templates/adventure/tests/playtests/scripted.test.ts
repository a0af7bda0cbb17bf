import { expect, test } from 'vitest';
import { canSee, type DialogueScene } from 'tickstart';
import { playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { Sheep } from '../../src/entities/Sheep';
import { journey } from '../../src/journey';
import { fight, lightBeacon, slimesOf, use } from './bot';

test('the quest can be finished, through a save and Continue', async () => {
  let run = await playtest('village');
  use(run, 'maren', 'I will.');
  use(run, 'pip', 'Your secret is safe.');
  use(fight(run.walkTo('field')), 'key chest');
  run.walkTo('cave').walkTo('campfire').wait(1).hold('use', 1);
  const { x, y } = run.scene.player;

  run = await playtest({ data: journey.saved() });
  expect(run.scene.level.name).toBe('cave');
  expect(Math.hypot(run.scene.player.x - x, run.scene.player.y - y)).toBeLessThan(1);
  expect(journey.data).toEqual({ hearts: 4, items: ['sword', 'charm', 'potion', 'key'] });
  use(fight(run), 'ember chest');
  expect(use(fight(run.walkTo('field')), 'key chest')).toEqual(['It is empty.']);
  lightBeacon(run.walkTo('village'));
  expect(use(run, 'maren', 'Pip blew it out.')).toContain('Pip: You promised!');
  expect(run.scene.outcome).toBe('won');
});

test('a hero who asks for pay gets a potion, and another ending', async () => {
  const run = await playtest('village');
  use(run, 'maren', 'What is in it for me?');
  expect(journey.data.items).toEqual(['sword', 'potion']);
  journey.data.items.push('ember');
  lightBeacon(run);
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
  run.hold('bag', 1).wait(5).press('Enter', 'Enter');
  expect(journey.data).toEqual({ hearts: 3, items: ['potion'] });
  expect(run.scene.sys.isActive()).toBe(true);
});

test('at full hearts, the bag keeps a potion', async () => {
  const run = await playtest('village', { data: { carry: { items: ['potion'] } } });
  run.hold('bag', 1).wait(5).press('Enter', 'Enter'); // the only row that can be chosen is Back
  expect(journey.data.items).toEqual(['potion']);
  expect(run.scene.sys.isActive()).toBe(false);
  run.press('Escape');
  expect(run.scene.sys.isActive()).toBe(true);
});

test('on a phone, a tap on a potion only asks, and a tap on Drink drinks it', async () => {
  const carry = { hearts: 1, items: ['sword', 'key', 'potion'] };
  const run = await playtest('village', { data: { carry } });
  run.tap('bag').wait(5).tap({ x: 290, y: 160 }); // the third row, where the bag's own button was
  expect(journey.data).toEqual(carry);
  run.wait(30).tap({ x: 0, y: -30 });
  expect(journey.data).toEqual({ hearts: 3, items: ['sword', 'key'] });
});

test('the choices stand clear of Maren, and Use takes one where Bag does not', async () => {
  const run = await playtest('village');
  run.walkTo('maren').wait(1).hold('use', 1).wait(120).hold('use', 1).wait(120);
  const { menu, cameras } = run.scene.scene.get<DialogueScene>('Dialogue');
  const maren = run.scene.level.objects.find(({ name }) => name === 'maren')!;
  const marensEdge = maren.x + maren.width / 2 - run.scene.cameras.main.midPoint.x;
  expect(menu!.x * cameras.main.zoom).toBeGreaterThan(marensEdge);

  run.hold('bag', 1).wait(5);
  expect(menu!.active).toBe(true);
  expect(run.hold('use', 1).converse()[0]).toContain('Bless you');
});

test("the hero comes out in front of the cave's mouth, and can turn straight back", async () => {
  const run = (await playtest('cave')).walkTo('field').wait(1);
  const { level, player } = run.scene;
  const door = level.objects.find(({ type }) => type === 'door')!;
  const mouth = [...level.scenery.values()].find((it) => it.getBounds().contains(door.x, door.y))!;
  expect(player.body.top).toBeGreaterThanOrEqual(mouth.getBounds().bottom);
  expect(run.hold('up', 20).scene.level.name).toBe('cave');
});

test('lighting the beacon lifts the dusk and brings the sheep home, for good', async () => {
  let run = await playtest('village', { data: { carry: { items: ['ember'] } } });
  const look = (): { isDark: boolean; sheep: number } => {
    const { dusk, children, level } = run.scene;
    const sheep = children.list.filter((it) => it instanceof Sheep && it.x < level.bounds.right);
    return { isDark: dusk.visible && dusk.alpha > 0, sheep: sheep.length };
  };
  expect(look()).toEqual({ isDark: true, sheep: 0 });
  expect(lightBeacon(run)[0]).toContain('well done');
  expect(look()).toEqual({ isDark: false, sheep: 5 });

  run = await playtest({ data: journey.saved() });
  expect(look()).toEqual({ isDark: false, sheep: 5 });
  expect(run.wait(200).scene.sys.isActive()).toBe(true); // Maren does not call out again
});

test('a hero who faints wakes at the way in, and keeps what they carry', async () => {
  const run = await playtest('field', { data: { carry: { hearts: 1, items: ['key'] } } });
  const { x } = run.scene.player;
  run.walkTo('slime').wait(260).converse();
  expect([run.wait(5).scene.outcome, run.scene.player.x]).toEqual(['playing', x]);
  expect(journey.data).toEqual({ hearts: 3, items: ['key'] });
});
