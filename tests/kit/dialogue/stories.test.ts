import { afterEach, expect, test } from 'vitest';
import { talk } from '../../../src/systems/kit/dialogue';
import { splitSpeaker } from '../../../src/systems/kit/dialogue/format';
import { words } from '../../../src/systems/services/words';
import { playBack } from '../../../tools/headless/playtest';
import { box, game, town, visit, write } from './stage';

afterEach(() => Object.assign(words, { code: 'en', entries: {} }));
const host = () => talk(town, 'inn/host');
const newJourney = (data = {}) => ({ data, flags: {}, stories: {} });

test.each([
  ['Old man: Go: now.', 'Old man', 'Go: now.'],
  ['長老：ようこそ', '長老', 'ようこそ'],
  ['Marie : Bonjour', 'Marie', 'Bonjour'],
  ['Be back by 10:30.', '', 'Be back by 10:30.'],
  ['I will say it once: go.', '', 'I will say it once: go.'],
  [': Note: wet paint', '', 'Note: wet paint'],
])('the speaker of "%s"', (line, speaker, text) => {
  expect(splitSpeaker(line)).toEqual({ speaker, text });
});

test('a story shares flags with the game, and calls it in the order of its lines', async () => {
  await write(`VAR coins = 0
VAR met = false
EXTERNAL pay(price)
EXTERNAL has(item)
== host
Host: You have {coins}.
~ coins -= 1
~ pay(2)
~ met = true
Host: Now {coins}{has("mug"): and a mug}.`);
  const journey = newJourney({ coins: 10 });
  const functions = { has: (item) => item === 'mug' };
  const pay = (price) => Object.assign(journey.data, { coins: journey.data.coins - price });
  const run = await visit(() => talk(town, 'inn/host', { functions }), { journey, pay });
  expect([journey.data, journey.flags]).toEqual([{ coins: 10 }, {}]);
  expect(run.converse()).toEqual(['Host: You have 10.', 'Host: Now 7 and a mug.']);
  expect([journey.data, journey.flags]).toEqual([{ coins: 7 }, { met: true }]);
});

test('choices that follow a call come up beside the line before it', async () => {
  await write('EXTERNAL has(item)\n== host\nWell?\n* {has("key")} [Open] Click.\n* [Go]');
  const run = await visit(host, { has: () => true });
  expect(run.converse('Open')).toEqual(['Well?', 'Click.']);
});

test('with no journey, a story is remembered for the run', async () => {
  await write('VAR n = 0\n== host\n~ n++\n{Hello|Again} {n}\n* [Ask] Told.\n- -> END');
  const run = await visit(host);
  expect(run.converse('Ask')).toEqual(['Hello 1', 'Told.']);
  expect(run.again().converse()).toEqual(['Again 2']);
  expect((await visit(host)).converse('Ask')[0]).toBe('Hello 1');
});

test('chance follows the seed of the run, and replays', async () => {
  await write('VAR roll = 0\n== host\n~ roll = RANDOM(1, 100000)\n{roll}');
  const roll = async (seed) => {
    const run = await visit(() => talk(town, 'inn/host', { flags: town }), { roll: 0 }, seed);
    return [...run.converse(), ...run.again().converse()].map(Number);
  };
  const [first, other, again] = [await roll('a'), await roll('b'), await roll('a')];
  expect([again, new Set([...first, ...other]).size]).toEqual([first, 4]);
  town.roll = 0;
  expect([(await playBack(town.replay.recording())).divergence, town.roll]).toEqual(['', first[1]]);
});

test('what is remembered holds after the story is edited', async () => {
  await write(`LIST known = cave, mill, well
VAR then = -> gone
== host
{Hello|Again}.
~ known += (cave, well)
~ then = -> gone.part
* [Rumours] Told.
* [Beds] None.
- -> END
== gone
= part
-> END`);
  const journey = newJourney();
  (await visit(host, { journey })).converse('Rumours');

  await write(`LIST known = road, well, mill
VAR then = -> host
== first
-> END
== host
{A new line|Not new}.
{Hello|Again}, visit {host}: {known} {LIST_VALUE(known)} {then == -> host}.
* [Ale]
* [Beds]
* [Rumours]
- -> END`);
  const run = await visit(host, { journey: JSON.parse(JSON.stringify(journey)) });
  expect(run.wait(60).press('Enter') && box.line).toMatchObject({
    text: 'Again, visit 2: well 2 true.',
    choices: ['Ale', 'Beds'],
  });
});

test('what 0.3.0 remembered still opens', async () => {
  await write('LIST known = cave\n== host\n{Hello|Again} {host} {known}\n* [Rumours]\n* [Beds]');
  const inn =
    '{"seed":7,"random":0,"turn":1,"visits":{"host":[1],"uEwrzQ96":[1],"4YMJF_A5":[1]},"values":{"known":{"list":{"known.cave":1}}}}';
  await visit(host, { journey: { flags: {}, stories: { inn } } });
  expect(box.line).toMatchObject({ text: 'Again 2 cave', choices: ['Beds'] });
});

test('a speaker has the portrait of that name, unless the line names one', async () => {
  await write('== host\nOld Host: One\nOld Host: Two # portrait: gem\nThree');
  game.textures.addCanvas('portraits/old-host', document.createElement('canvas'));
  const seen = [];
  box.onLine = () => seen.push(box.view.portrait.visible && box.view.portrait.texture.key);
  (await visit(host)).converse();
  expect(seen).toEqual(['portraits/old-host', 'gem', false]);
});

test('every line that the build lists is translated, with its values, forms and glue', async () => {
  const { storyTexts } = await write(`VAR coins = 2
VAR drink = "ale"
== host
Host: {Hello|Again}. You have {coins} coins (and {drink}). # mood: glad
* I want [a bed.]to sleep. -> stairs
== stairs
{ coins > 1:
  Go up <>
- else:
  Go out <>
}
now.`);
  expect(storyTexts).toEqual([
    'Host',
    'Hello. You have {{coins}} coins (and {{drink}}).',
    'Again. You have {{coins}} coins (and {{drink}}).',
    'I want a bed.',
    'I want to sleep.',
    'Go up',
    'Go out',
    'now.',
  ]);
  const loud = storyTexts.map((text) => [text, text.toUpperCase()]);
  const forms = {
    [storyTexts[1]]: '{{drink}}: eine Münze|{{drink}}: {{coins}} Münzen',
    ale: 'Bier',
  };
  Object.assign(words, { code: 'de', entries: { ...Object.fromEntries(loud), ...forms } });
  expect((await visit(host)).converse('I WANT A BED.')).toEqual([
    'HOST: Bier: 2 Münzen',
    'I WANT TO SLEEP.',
    'GO UP NOW.',
  ]);
});

test.each([
  ['== guest\nHi', /no story "inn\/host".*inn\/guest/],
  ['EXTERNAL nope()\n== host\n~ nope()', /inn\.ink: nope is neither/],
  ['VAR items = 0\n== host\nHi', /inn\.ink: The game's items is no number/],
  ['== host\n{RANDOM(5, 1)}', /inn\.ink: .*host.*RANDOM/],
  ['== host\n-> hall\n== hall\n-> host', /inn\.ink: It goes round and round at h(ost|all)/],
])('a fault in play is named: %j', async (source, message) => {
  await write(source);
  await expect(visit(host, { journey: newJourney({ items: [] }) })).rejects.toThrow(message);
});
