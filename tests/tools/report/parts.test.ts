import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { listInputs } from '../../../tools/report/inputs.ts';
import { Pen } from '../../../tools/report/play/Pen.ts';
import { buildNameOf } from '../../../tools/vite/buildName.ts';

const temp = mkdtempSync(join(tmpdir(), 'tickstart-report-'));
afterAll(() => rmSync(temp, { recursive: true }));

const METER = 100;

function pathThrough(points) {
  const pen = new Pen(METER);
  for (const [x, y] of points) pen.goTo({ x, y });
  return pen.path;
}

test('a path has a corner only at a turn, and a gap at a jump', () => {
  const along = (from, to) =>
    Array.from({ length: 11 }, (_, n) => [from + ((to - from) * n) / 10, 0]);
  expect(pathThrough(along(0, 200))).toBe('M0 0l200 0');
  expect(pathThrough([...along(0, 200), ...along(200, 100)])).toBe('M0 0l200 0l-100 0');
  expect(pathThrough([...along(0, 100), ...along(900, 1000)])).toBe('M0 0l100 0M900 0l100 0');
});

test('a path stays within a fifth of a metre of wherever the player went', () => {
  const step = fc.integer({ min: -12, max: 12 });
  const moves = fc.array(fc.tuple(step, step, fc.integer({ min: 1, max: 30 })), { minLength: 1 });
  const property = fc.property(moves, (moves) => {
    const points = [[0, 0]];
    for (const [dx, dy, ticks] of moves)
      for (let n = 0; n < ticks; n++) points.push([points.at(-1)[0] + dx, points.at(-1)[1] + dy]);

    let [x, y] = [0, 0];
    const lines = [...pathThrough(points).matchAll(/l(-?\d+) (-?\d+)/g)].map(([, dx, dy]) => {
      const line = [x, y, Number(dx), Number(dy)];
      [x, y] = [x + line[2], y + line[3]];
      return line;
    });
    const distanceTo = ([px, py], [x, y, dx, dy]) => {
      const share = Math.min(
        Math.max(((px - x) * dx + (py - y) * dy) / (dx * dx + dy * dy) || 0, 0),
        1,
      );
      return Math.hypot(x + share * dx - px, y + share * dy - py);
    };
    const gaps = points.map((point) => Math.min(...lines.map((line) => distanceTo(point, line))));
    expect(Math.max(...gaps)).toBeLessThan(METER / 5);
    expect([x, y]).toEqual(points.at(-1));
  });
  fc.assert(property, { seed: 1 });
});

test('a folder gives each file once, in the order of its numbers, even if it links to itself', () => {
  mkdirSync(join(temp, 'sent/день 2'), { recursive: true });
  for (const name of ['10.txt', '9.txt', '.DS_Store', 'день 2/a b.txt'])
    writeFileSync(join(temp, 'sent', name), '');
  symlinkSync(join(temp, 'sent'), join(temp, 'sent/again'), 'junction');
  const { files, problems } = listInputs(['sent', join(temp, 'sent', '9.txt')], temp);
  expect(files.map(({ name }) => name)).toEqual([
    'sent/9.txt',
    'sent/10.txt',
    'sent/день 2/a b.txt',
  ]);
  expect(problems).toEqual([]);
});

test("a build is named by the game's version, and by its commit once it has one", () => {
  const root = join(temp, 'game');
  mkdirSync(root);
  const git = (...args) =>
    execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  expect(buildNameOf(root)).toBe('');
  writeFileSync(join(root, 'package.json'), '\uFEFF{ "version": "1.2.0" }');
  expect(buildNameOf(root)).toBe('1.2.0');
  git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--allow-empty',
    '-m',
    'Begin',
  );
  expect(buildNameOf(root)).toBe(`1.2.0 ${git('rev-parse', 'HEAD').slice(0, 7)}`);
});
