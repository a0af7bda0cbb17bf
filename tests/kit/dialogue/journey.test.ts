import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Journey, talk } from '../../../src/systems';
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
