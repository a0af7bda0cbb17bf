import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeReplay, MAX_REPLAY_BYTES } from '../../src/systems/replay/decode';
import { TapeReader, TapeWriter } from '../../src/systems/replay/tape';

const sample = JSON.parse(readFileSync('tests/replay/samples/replay-v1.json', 'utf8'));
const text = JSON.stringify(sample);
const decode = (text) => decodeReplay('run.json', text, sample.game);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

test.each([
  ['PK\x03\x04', 'run.json is not a replay'],
  ['{"name":"a package"}', 'run.json is not a replay'],
  ['null', 'run.json is not a replay'],
  [text.slice(0, -9), 'run.json is cut short'],
  [{ version: 2, input: 'anything' }, 'run.json is from a newer version'],
  [{ game: 'pong' }, 'run.json is from another game: "pong"'],
  [{ ticks: 1e15 }, 'run.json is damaged at ticks'],
  [{ rate: 0 }, 'run.json is damaged at rate'],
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

test('any value in any field is refused by name, or comes back as it was', () => {
  check(fc.constantFrom(...Object.keys(sample)), fc.jsonValue(), (field, value) => {
    const file = JSON.stringify({ ...sample, [field]: value });
    let decoded;
    try {
      decoded = decode(file);
    } catch (error) {
      return void expect(error.message).toMatch(/^run.json is /);
    }
    expect(decoded[field]).toEqual(JSON.parse(file)[field]);
  });
});

test('any input comes back from a file, tick for tick', () => {
  const level = fc.constantFrom(0, 0, 1, 1, 0.37);
  const pair = (value) => fc.record({ left: value, jump: value }, { noNullPrototype: true });
  const coordinate = fc.integer({ min: -9999, max: 9999 }).map((n) => n / 10);
  const pointer = fc.record(
    { x: coordinate, y: coordinate, buttons: fc.nat(3) },
    { noNullPrototype: true },
  );
  check(
    fc.array(fc.record({ strength: pair(level), pressed: pair(fc.boolean()), pointer })),
    (frames) => {
      const writer = new TapeWriter();
      frames.forEach((frame, i) => writer.write(i + 1, frame));
      const input = writer.tape(new Set(['left', 'jump', 'pointer']));
      const reader = new TapeReader(decode(JSON.stringify({ ...sample, input })).input);
      frames.forEach((frame, i) => {
        const read = { strength: { left: 9, jump: 9 }, pressed: {}, pointer: {} };
        reader.read(i + 1, read);
        expect(read).toEqual(frame);
      });
    },
  );
});
