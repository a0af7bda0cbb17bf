import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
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
  ['Marie\u00a0: Bonjour', 'Marie', 'Bonjour'],
  ['La\u00a0reine\u202f:\u00a0Bonjour', 'La\u00a0reine', 'Bonjour'],
  ['It reads:', '', 'It reads:'],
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
  expect([journey.data, journey.flags]).toEqual([{ coins: 10 }, { met: false }]);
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

test('a choice keeps what comes before its colon, and is translated whole', async () => {
  const { storyTexts } = await write('== host\nWell?\n+ [Rope: 5 coins]\n+ [: Oil: 5 coins]');
  expect(storyTexts).toEqual(['Well?', 'Rope: 5 coins', 'Oil: 5 coins']);
  await visit(host);
  expect(box.line.choices).toEqual(['Rope: 5 coins', 'Oil: 5 coins']);
});

test('a decimal stays one, even where the game has set it', async () => {
  await write(`VAR price = 10.0
VAR hp = 5
== host
{7 / 2.0} {7 / -2.0} {hp * 1.0 / 8} {hp / 2} {price / 4}`);
  const journey = newJourney();
  const run = await visit(host, { journey });
  expect(run.converse()).toEqual(['3.5 -3.5 0.625 2 2.5']);
  Object.assign(journey.flags, { price: 6, hp: 7 });
  expect(run.again().converse()).toEqual(['3.5 -3.5 0.875 3 1.5']);
});

test('every tag reaches onLine once, with or without text', async () => {
  const { storyTexts } = await write(`== host
Guard: # portrait: gem
Guard: Well? # loud
+ [Knock # danger # slow]
  # sound: knock
  + + [Wait]
- Off you go.
# sound: gate
-> END`);
  const seen = [];
  box.onLine = ({ speaker, text, tags, choiceTags }) =>
    seen.push({ speaker, text, tags, choiceTags });
  onTestFinished(() => delete box.onLine);
  (await visit(host)).converse('Knock', 'Wait');
  expect(seen).toEqual([
    { speaker: 'Guard', text: '', tags: ['portrait: gem'], choiceTags: [] },
    { speaker: 'Guard', text: 'Well?', tags: ['loud'], choiceTags: [['danger', 'slow']] },
    { text: '', tags: ['sound: knock'] },
    { speaker: '', text: 'Off you go.', tags: [], choiceTags: [] },
    { text: '', tags: ['sound: gate'] },
  ]);
  expect(storyTexts).toEqual(['Guard', 'Well?', 'Knock', 'Wait', 'Off you go.']);
});

test("a function of the game's works in glue, a string, a tag and a choice", async () => {
  await write(`EXTERNAL has(item)
EXTERNAL give(item)
LIST tools = key, rope
== host
The door is shut
{has(key):<> but you have its key|<> and locked}.
Take this
~ give(rope)
<> too.
~ temp way = "{has("key"):with the key|by force}"
Open it {way}? # {has("key"):calm|cross}
+ [Yes, {has("rope"):with the rope|alone}]
  ~ give((key, rope))`);
  const items = ['key'];
  const run = await visit(host, { has: (it) => items.includes(it), give: (it) => items.push(it) });
  expect(run.converse('Yes, with the rope')).toEqual([
    'The door is shut but you have its key.',
    'Take this too.',
    'Open it with the key?',
  ]);
  expect(items).toEqual(['key', 'rope', 'key, rope']);
});

test.each([
  '~ give()\nTwo <>\nthree.',
  '~ temp got = give()\n{got: Two|Three}',
  '{give(): Two}\n{n > 0: -> more}\nThree.',
  '~ give()\n+ {n} [Two] <> three\n+ {not n} [Four]',
  '~ give()\n{count(3)}Two.',
  '~ give()\n# sound: gate\n<> Two.',
])('a call that no glue can follow waits until the line before it is read: %j', async (rest) => {
  await write(`EXTERNAL give()
VAR n = 0
== host
One.
${rest}
== more
More.
== function count(from)
{from > 0:
  ~ count(from - 1)
}`);
  const give = vi.fn(() => true);
  const run = (await visit(host, { give })).wait(60);
  expect([box.line.text, give.mock.calls.length]).toEqual(['One.', 0]);
  run.press('Enter').wait(5);
  expect(give).toHaveBeenCalledOnce();
});

test.each([
  ['{false:\n~ temp tip = 2\n}\nPay {3 + tip}.', 'Pay 3.', /inn\.ink: .*Variable not found: 'tip'/],
  [
    '-> ask ->\nBye.\n= ask\nWell?\n* {false} [No]\n- ->->',
    'Well?',
    /inn\.ink: .*tunnel ran out at host\.ask/,
  ],
])('the game goes on after a warning: %j', async (source, said, warning) => {
  await write(`== host\n${source}`);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  expect([(await visit(host)).converse(), town.sys.isActive()]).toEqual([[said], true]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(warning)]]);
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
