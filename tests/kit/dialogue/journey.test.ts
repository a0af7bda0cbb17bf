import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { Journey, talk } from '../../../src/systems';
import { renames } from '../../../src/systems/services/assets/manifest';
import { playBack, playtest } from '../../../tools/headless';
import { land, room, thing } from '../rooms/land';
import { write } from './stage';

const INN = `VAR coins = 0
VAR paid = false
EXTERNAL rest()
== host
{Hello|Again}.
* [A bed]
  ~ coins -= 2
  ~ paid = true
  ~ rest()
  Sleep well.
+ {paid} [Leave]
  ~ coins -= 1
- -> END`;
const MAPS = { 'inn.tmx': room(['...'], thing(1, 'player', 1, 0)) };

async function arrive(startOf) {
  const journey = new Journey({ coins: v.optional(v.number(), 5) });
  const scene = await land(MAPS, journey);
  scene.rest = () => journey.save();
  scene.update = () => scene.actions.pressed('rotate') && talk(scene, 'inn/host');
  return { journey, run: (await playtest({ data: startOf(journey) })).wait(1).hold('rotate', 1) };
}

test("a VAR's first value is a flag from the start of the journey", async () => {
  await write(`VAR rooms = 3\n${INN}`);
  const journey = new Journey({ coins: v.optional(v.number(), 5) });
  await land(MAPS, journey);
  await playtest({ data: { flags: { paid: true } } });
  expect(journey.flags).toEqual({ rooms: 3, paid: true });
});

test('a story that saves the game goes on from there after Continue, and that replays', async () => {
  await write(INN);
  expect((await arrive(() => ({}))).run.converse('A bed')).toEqual(['Hello.', 'Sleep well.']);

  const { journey, run } = await arrive((journey) => journey.saved());
  expect([journey.data, journey.flags]).toEqual([{ coins: 3 }, { paid: true }]);
  expect(() => run.converse('A bed')).toThrow(/not on offer after "Again.". There are: Leave\./);
  run.converse('Leave');
  const replay = run.scene.replay.recording();
  journey.data.coins = 99;
  expect([(await playBack(replay)).divergence, journey.data.coins]).toEqual(['', 2]);
});

const GIFT = (knot, stitch, list) => `LIST ${list} = sword
== host
-> ${knot}.${stitch}
== ${knot}
= ${stitch}
{Hello|Again} {${knot}.${stitch}} {${list}}
* [A gift]
  ~ ${list} += sword
+ [Leave]
- -> END`;
const RENAMES = [
  { kind: 'knot', from: 'inn/smith', to: 'inn/anna' },
  { kind: 'knot', from: 'inn/anna.gift', to: 'inn/anna.present' },
  { kind: 'variable', from: 'given', to: 'owned' },
];

async function renameAll() {
  renames.push(...RENAMES);
  onTestFinished(() => renames.splice(0));
  const built = { room: {}, story: {}, knot: {}, variable: {} };
  await write(GIFT('anna', 'present', 'owned'), {
    '../../names.json': JSON.stringify({ renames: RENAMES, applied: 3, built }),
  });
}

test('a save follows a knot and a stitch that are renamed, so a gift is not given twice', async () => {
  await write(GIFT('smith', 'gift', 'given'));
  const { journey, run } = await arrive(() => ({}));
  run.converse('A gift');
  journey.save();
  await renameAll();
  const next = await arrive((journey) => journey.saved());
  expect(() => next.run.converse('A gift')).toThrow(
    /not on offer after "Again 2.*". There are: Leave\./,
  );
});

test('so does a save that has the marks of 0.3.0', async () => {
  const [story] = (await write(GIFT('smith', 'gift', 'given'))).stories;
  const { journey, run } = await arrive(() => ({}));
  run.converse('A gift');
  for (const [mark, former] of Object.entries(story.formerMarks))
    journey.stories.inn = journey.stories.inn.replace(`"${mark}"`, `"${former}"`);
  expect(journey.stories.inn).not.toContain('smith.gift ');
  journey.save();
  await renameAll();
  const next = await arrive((journey) => journey.saved());
  expect(() => next.run.converse('A gift')).toThrow(
    /not on offer after "Again 2.*". There are: Leave\./,
  );
});
