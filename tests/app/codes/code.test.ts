import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCodes, readCode, writeCode } from '../../../src/systems/app/codes';
import { toLetters } from '../../../src/systems/app/codes/letters';
import { friendsRun } from '../../../src/systems/app/sharing/friendsRun';
import { bootGame, playBack } from '../../../tools/headless';
import { forge, wonAttempt } from './runs';

const { game } = await bootGame();
const attempt = await wonAttempt();
const code = writeCode({ attempts: [attempt] });
const read = (text) => friendsRun(game, text);
const withReplay = (changes) =>
  forge({ attempts: [{ replay: { ...attempt.replay, ...changes } }] });
const lines = (width, join) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(join);
const SEED = { seed: 30, numRuns: 300 };

test('a code is short, has only letters and digits, and plays to the same win', async () => {
  expect(code).toMatch(/^[a-z\d]{100,400}$/i);
  const { scene, divergence } = await playBack(read(code));
  expect([divergence, scene.outcome]).toEqual(['', 'won']);
});

test('version 1 of a code opens, and plays to its win', async () => {
  const sample = readFileSync(new URL('./samples/code-v1.txt', import.meta.url), 'utf8');
  const { scene, divergence } = await playBack(readCode(findCodes(sample)[0]).attempts[0].replay);
  expect([divergence, scene.outcome]).toEqual(['', 'won']);
});

test.each([
  ['among other words', `Tickstart is neat, beat 5x this: ${code} and tell me how it went 123`],
  ['wrapped by a chat', lines(37, '\r\n')],
  ['wrapped within its first letters', lines(4, '\n')],
  ['quoted in a reply', `> Ann said:\n> ${lines(60, '\n> ')}\n\nno way`],
  ['in a code block', `\`\`\`text\n${code}\n\`\`\``],
  ['in bold, in a spoiler', `||**${code}**||`],
  ['in angle brackets', `<${code}>`],
  ['as HTML', `<p dir="auto">${lines(50, '<wbr>').replace('<wbr>', '<br />&nbsp;')}</p>`],
  ['with breaks that cannot be seen', lines(20, '\u200b\u00ad')],
  ['under a quote of its first half', `> ${code.slice(0, 80)}…\n${code}`],
])('a code is found %s', (_, text) => {
  expect(read(text)).toEqual(read(code));
  expect(read(text).ticks).toBe(attempt.replay.ticks);
});

test('every code of a page of comments is found, in order', () => {
  const found = findCodes(`one ${code}, two ${code.slice(0, 99)} three ${code}`);
  expect(found.map(({ fault }) => fault)).toEqual([undefined, 'cut', undefined]);
});

test('a code that is cut anywhere, or has any letter changed, says that it is cut short', () => {
  const CUT = 'That code is cut short. Copy all of it.';
  for (let at = 16; at < code.length; at++) {
    expect(read(code.slice(0, at))).toBe(CUT);
    expect(read(`${code.slice(0, at)}… ${'and so on '.repeat(50)}`)).toBe(CUT);
    expect(read(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1))).toBe(CUT);
  }
});

const order = (...kind) => [0, 'order', 'Game', ...kind];
test.each(
  [
    ['no code', 'good game!', 'There is no code in that.'],
    ['another game', withReplay({ game: 'other' }), 'That run is from another game.'],
    [
      'an older level',
      withReplay({ levelHash: 'earlier' }),
      'That run is from an older version of this level.',
    ],
    [
      'a newer replay',
      withReplay({ version: 99 }),
      'That run is from a newer version of the game.',
    ],
    ['a newer code', code.replace('1x', '2x'), 'That run is from a newer version of the game.'],
    [
      'another tick rate',
      withReplay({ rate: 30 }),
      'That run is from another version of the game.',
    ],
    [
      'a scene that is no run',
      withReplay({ scene: 'Menu' }),
      'That run is from another version of the game.',
    ],
    [
      'a scene that there is not',
      withReplay({ scene: 'constructor' }),
      'That run is from another version of the game.',
    ],
    ['a day of play', withReplay({ rate: 0.01 }), 'That run is too long.'],
    [
      'a wait of years',
      withReplay({ input: { kinds: [order('wait', { value: 1e12 })], events: '$' } }),
      'That run is too long.',
    ],
    [
      'a flood of input',
      withReplay({ input: { kinds: [order('resume', {})], events: '#'.repeat(60_000) } }),
      'That run is too long.',
    ],
    [
      'a registry that would break Phaser',
      withReplay({ registry: { hasOwnProperty: 1 } }),
      'That code is damaged.',
    ],
    ['too much once unpacked', forge(' '.repeat(50_000_000)), 'That code is too large.'],
    ['too much text', 'a'.repeat(10_000_001), 'That code is too large.'],
    [
      'nesting without end',
      forge(
        `{"attempts":[{"replay":{"game":"${attempt.replay.game}","data":${'['.repeat(1e5)}${']'.repeat(1e5)}}}]}`,
      ),
      'That code is damaged.',
    ],
  ].map(([name, text, message]) => ({ name, text, message })),
)('$name is refused, with its reason', ({ text, message }) => {
  expect(read(text)).toBe(message);
});

test("a replay's file is taken as a code is", () => {
  expect(read(JSON.stringify(attempt.replay)).ticks).toBe(attempt.replay.ticks);
});

/** A run, or one of the sentences that are meant for a player. An exception's own message is neither. */
const expectAnswer = (answer) =>
  expect(typeof answer === 'string' ? answer : 'That is a run.').toMatch(
    /^(That|There) [\w .]+\.$/,
  );

test('any text, any bytes and any JSON get an answer that is meant for a player', () => {
  const anyCode = fc.oneof(
    fc.string({ unit: 'binary' }).map((text) => `Tickstart1x${text.length}x${text}`),
    fc.uint8Array({ maxLength: 200 }).map(toLetters),
    fc.json().map(forge),
    fc.jsonValue().map((replay) => forge({ attempts: [replay, { replay }] })),
  );
  fc.assert(
    fc.property(anyCode, (text) => void expectAnswer(read(text))),
    SEED,
  );
});

test('so does a real run with any field, or any byte, changed', () => {
  const { bytes } = findCodes(code)[0];
  const anyField = fc.tuple(
    fc.constantFrom(...Object.keys(attempt.replay), 'levels', 'added'),
    fc.jsonValue(),
  );
  const anyCode = fc.oneof(
    anyField.map(([name, value]) => withReplay({ [name]: value })),
    fc
      .tuple(fc.nat(bytes.length - 1), fc.nat(255))
      .map(([at, byte]) => toLetters(bytes.with(at, byte))),
  );
  fc.assert(
    fc.property(anyCode, (text) => void expectAnswer(read(text))),
    SEED,
  );
});
