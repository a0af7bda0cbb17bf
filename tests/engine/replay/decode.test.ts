import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeReplay, MAX_REPLAY_BYTES } from '../../../src/systems/engine/replay/decode';
import { readTape, writeTape } from '../../../src/systems/engine/replay/tape';

const sample = JSON.parse(readFileSync('tests/engine/replay/samples/replay-v1.json', 'utf8'));
const latest = {
  ...JSON.parse(readFileSync('tests/engine/replay/samples/replay-v2.json', 'utf8')),
  game: sample.game,
};
const text = JSON.stringify(sample);
const decode = (text) => decodeReplay('run.json', text, sample.game);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

test.each([
  ['PK\x03\x04', 'run.json is not a replay'],
  ['{"name":"a package"}', 'run.json is not a replay'],
  ['null', 'run.json is not a replay'],
  [text.slice(0, -9), 'run.json is cut short'],
  [{ version: 5, input: 'anything' }, 'run.json is from a newer version'],
  [{ game: 'pong' }, 'run.json is from another game: "pong"'],
  [{ ticks: 1e15 }, 'run.json is damaged at ticks'],
  [{ rate: 0 }, 'run.json is damaged at rate'],
  [{ rate: 0.000001 }, 'run.json is damaged at its end. At its rate, its ticks would last'],
  [
    text
      .replace('"data":{', `"data":{"deep":${'['.repeat(1e5)}${']'.repeat(1e5)},"x":{`)
      .replace('},"seed', '}},"seed'),
    'run.json is damaged: its data is nested',
  ],
  [
    JSON.stringify({ ...latest, input: { kinds: [], events: '##' } }),
    'run.json is damaged. Its input has an unknown kind',
  ],
  [
    JSON.stringify({ ...latest, input: { kinds: [[1, 'key']], events: '#~' } }),
    'Its input breaks off',
  ],
  [{ checksums: [] }, 'checksums do not cover'],
  [{ input: { changes: { left: [0, 1] }, presses: {} } }, 'damaged at input.changes.left'],
])('refusal %#', (file, message) => {
  expect(() =>
    decode(typeof file === 'string' ? file : JSON.stringify({ ...sample, ...file })),
  ).toThrow(message);
});

test('an oversized file is refused unread', () => {
  expect(() => decode(text.padEnd(MAX_REPLAY_BYTES + 1))).toThrow('run.json is too large');
});

test('a file cut anywhere is refused by name', () => {
  check(fc.nat(text.length - 1), (length) => {
    expect(() => decode(text.slice(0, length))).toThrow(/^run.json is /);
  });
});

test.each([1, 2])(
  'any value in any field of version %i is refused by name, or comes back',
  (version) => {
    const whole = version === 1 ? sample : latest;
    check(fc.constantFrom(...Object.keys(whole)), fc.jsonValue(), (field, value) => {
      const file = JSON.stringify({ ...whole, [field]: value });
      let decoded;
      try {
        decoded = decode(file);
      } catch (error) {
        return void expect(error.message).toMatch(/^run.json is /);
      }
      expect(decoded[field]).toEqual(JSON.parse(file)[field]);
    });
  },
);

test('any input comes back from a file, tick for tick', () => {
  const input = fc.record({
    gap: fc.oneof(fc.nat(3), fc.nat(1e5)),
    kind: fc.tuple(fc.constantFrom('key', 'pointer'), fc.oneof(fc.nat(40), fc.string())),
    values: fc.array(fc.oneof(fc.integer({ min: -99, max: 99 }), fc.integer()), { maxLength: 4 }),
  });
  check(fc.array(input, { size: 'medium' }), (list) => {
    let tick = -1;
    const inputs = list.map(({ gap, kind, values }) => ({ tick: (tick += gap), kind, values }));
    expect(readTape(decode(JSON.stringify({ ...latest, input: writeTape(inputs) })).input)).toEqual(
      inputs,
    );
  });
});
