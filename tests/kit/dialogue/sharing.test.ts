import { expect, test } from 'vitest';
import { talk } from '../../../src/systems/kit/dialogue';
import { town, visit, write } from './stage';

const newJourney = (stories = {}) => ({ flags: {}, stories });

/** All that is said in these conversations, one after another. */
async function hear(journey, ...keys) {
  const heard = [];
  for (const key of keys)
    heard.push(...(await visit(() => talk(town, key), { journey })).converse());
  return heard;
}

const COMMON = 'LIST known = (road), cave, mill\nVAR bag = ()\n';
const INN = `INCLUDE common.ink
LIST drinks = ale
== tell
Inn: {known}; {bag}.
== learn
~ known += cave
~ bag += ale
Learnt.`;
const SHOP = `INCLUDE common.ink
LIST wares = rope
== tell
Shop: {known}; {bag}.
== forget
~ known = (road)
~ bag += rope
Forgotten.`;
const others = { 'stories/common.ink': COMMON, 'stories/shop.ink': SHOP };

test('stories that include one file share its lists, and lose no item of their own', async () => {
  await write(INN, others);
  expect(await hear(newJourney(), 'inn/learn', 'shop/tell', 'shop/forget', 'inn/tell')).toEqual([
    'Learnt.',
    'Shop: road, cave; .',
    'Forgotten.',
    'Inn: road; ale.',
  ]);
});

test('a list stays as it was when it moves into an included file, or out again', async () => {
  const journey = newJourney();
  const alone = INN.replace('INCLUDE common.ink', COMMON);
  await write(alone);
  await hear(journey, 'inn/learn');
  await write(INN, others);
  const shared = await hear(journey, 'inn/tell', 'shop/tell');
  await write(alone);
  expect([...shared, ...(await hear(journey, 'inn/tell'))]).toEqual([
    'Inn: road, cave; ale.',
    'Shop: road, cave; .',
    'Inn: road, cave; ale.',
  ]);
});

test('the lists that 0.3.0 kept for each story are joined', async () => {
  await write(INN, others);
  const stored = (list) =>
    `{"seed":7,"random":0,"turn":1,"visits":{},"values":{"known":{"list":{${list}}}}}`;
  const journey = newJourney({
    inn: stored('"known.road":1,"known.cave":2'),
    shop: stored('"known.mill":3'),
  });
  expect(await hear(journey, 'inn/tell', 'shop/tell', 'inn/tell')).toEqual([
    'Inn: road, cave; .',
    'Shop: cave, mill; .',
    'Inn: cave, mill; .',
  ]);
});

test('stories that share no file keep their own lists and first values', async () => {
  await write(
    'VAR price = 5\nVAR mood = 1\nLIST door = (shut), open\n~ door = open\n{price} {door}',
    {
      'stories/shop.ink':
        'VAR price = 20\nLIST mood = (glad)\nLIST door = (shut), open\n{price} {door} {mood}',
    },
  );
  expect(await hear(newJourney(), 'inn', 'shop', 'inn')).toEqual([
    '5 open',
    '20 shut glad',
    '5 open',
  ]);
});

test('an edited first value reaches a saved journey, unless the flag has been changed', async () => {
  const journey = newJourney();
  await write('VAR price = 5\nVAR coins = 9\n~ coins = 0\nSpent.\n~ coins = 9\nWon back.');
  await hear(journey, 'inn');
  expect(journey.flags).toEqual({ price: 5, coins: 9 });
  await write('VAR price = 6\nVAR coins = 1\n{price} {coins}');
  expect([await hear(journey, 'inn'), journey.flags]).toEqual([['6 9'], { price: 6, coins: 9 }]);
});

test('what 0.3.0 remembered is still there once it has been written again', async () => {
  await write('== host\n{Hello|Again|Once more}.\n* [Rumours]\n* [Beds]\n+ ->\n- Bye.');
  const inn =
    '{"seed":7,"random":0,"turn":1,"visits":{"host":[1],"uEwrzQ96":[1],"4YMJF_A5":[1]},"values":{}}';
  const journey = newJourney({ inn });
  const run = await visit(() => talk(town, 'inn/host'), { journey });
  expect(run.converse('Beds')).toEqual(['Again.', 'Bye.']);
  expect(await hear(journey, 'inn/host')).toEqual(['Once more.', 'Bye.']);
  expect(
    Object.keys(JSON.parse(journey.stories.inn).visits).filter((it) => !it.startsWith('host')),
  ).toEqual([]);
});
