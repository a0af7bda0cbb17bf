import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeWhole } from '../../tools/output.ts';

let folder, file;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'output-'));
  file = join(folder, 'game.zip');
  fs.writeFileSync(file, 'old');
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function refuseAsWindowsDoes() {
  throw Object.assign(new Error('EPERM: operation not permitted, rename'), { code: 'EPERM' });
}

test('makes the folders that a file needs', () => {
  writeWhole(join(folder, 'a/b/ё.json'), 'ё');
  expect(fs.readFileSync(join(folder, 'a/b/ё.json'), 'utf8')).toBe('ё');
});

test('waits for a program that has the file open for a moment', () => {
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(refuseAsWindowsDoes);
  writeWhole(file, Buffer.from('new'));
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
  expect(fs.readdirSync(folder)).toEqual(['game.zip']);
});

test('names a file that stays open, and leaves it as it was', () => {
  vi.spyOn(fs, 'renameSync').mockImplementation(refuseAsWindowsDoes);
  expect(() => writeWhole(file, 'new')).toThrow(/game\.zip could not.*open in another program/);
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['game.zip']);
});
