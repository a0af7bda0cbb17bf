import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readTuning, writeTuning } from '../../../tools/tuning/file.ts';

const root = mkdtempSync(join(tmpdir(), 'tuning-'));
const path = join(root, 'tuning.json');
afterAll(() => rmSync(root, { recursive: true }));

function read(content) {
  writeFileSync(path, content);
  return readTuning(root);
}

test('a missing or empty file has no entries', () => {
  expect(readTuning(join(root, 'nowhere'))).toEqual({});
  expect(read('\n')).toEqual({});
});

test('what is written is sorted, and is read back, also as Windows saves it', () => {
  const tuning = { 'b.speed': { value: 2, inCode: 1 }, 'a.höhe': { value: -0.5 } };
  writeTuning(root, tuning);
  const text = readFileSync(path, 'utf8');
  expect(Object.keys(JSON.parse(text))).toEqual(['a.höhe', 'b.speed']);
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(tuning);
});

test('a plain number is an entry too', () => {
  expect(read('{ "player.speed": 300 }')).toEqual({ 'player.speed': { value: 300 } });
});

test.each([
  ['{\n"a.b": 1,\n}', 'is not JSON (line 3'],
  ['<<<<<<< HEAD\n{}', 'is not JSON (line 1'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'is not UTF-8 text'],
  ['[]', 'should hold an object'],
  ['null', 'should hold an object'],
  ['{ "a.b": "300" }', 'has a bad entry "a.b"'],
  ['{ "a.b": 1e999 }', 'has a bad entry "a.b"'],
  ['{ "a.b": { "value": 1, "incode": 2 } }', 'has a bad entry "a.b"'],
  ['{ "player": { "speed": 300 } }', 'has a bad entry "player"'],
  ['{ "__proto__": 1 }', 'has a bad entry "__proto__"'],
])('%j is refused', (content, fault) => {
  expect(() => read(content)).toThrow(`tuning.json ${fault}`);
});
