// Games made with 0.2.0 take the upgrade, and then build, pass their checks and play their replays.
import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeOwnEdits } from '../tools/new-game/ownEdits.ts';
import { makeOldGames } from '../tools/new-game/releases.ts';
import { run } from './terminal.ts';

const temp = mkdtempSync(join(tmpdir(), 'tickstart-upgrade-'));
const edited = join(temp, 'demo');
const upgrade = (game: string) => run(game, 'node', resolve('tools/new-game'), '--upgrade');

beforeAll(async () => {
  makeOldGames(temp);
  makeOwnEdits(edited);
  await upgrade(edited);
  await run(edited, 'npm', 'install', '--prefer-offline', '--no-audit');
});
afterAll(() => rmSync(temp, { recursive: true, force: true }));

test('a game edited as the manual says goes on working', async () => {
  const npm = (...words: string[]) => run(edited, 'npm', 'run', ...words);
  const [, tested] = await Promise.all([npm('build'), npm('test')]);
  const [checked, played] = await Promise.all([npm('check'), npm('replay', '--', 'tests/replays')]);
  const page = readFileSync(join(edited, 'dist/index.html'), 'utf8');
  expect(page).toContain('<my-stamp>');
  expect(page.match(/<title>/g)).toHaveLength(1);
  expect(tested).toMatch(/Test Files +3 passed/);
  expect(checked).toContain('All matched files use Prettier');
  expect(played.match(/\bwon\b/g)).toHaveLength(5);
});

test.each(['clone', 'blank', 'platformer', 'arena', 'first'])('untouched: %s', async (kind) => {
  const game = join(temp, kind);
  await upgrade(game);
  // They all depend on the same packed file, so one install is lent to each.
  renameSync(join(edited, 'node_modules'), join(game, 'node_modules'));
  try {
    const [, tested] = await Promise.all([
      run(game, 'npm', 'run', kind === 'clone' ? 'check' : 'types'),
      run(game, 'npm', 'test'),
    ]);
    expect(tested).toMatch(/Tests +\d+ passed/);
    // Its test asks only for a win. The star is a sensor that moves.
    if (kind === 'platformer')
      expect(await run(game, 'npm', 'run', 'replay', '--', 'tests/replays')).toContain('1 of 1');
  } finally {
    renameSync(join(game, 'node_modules'), join(edited, 'node_modules'));
  }
});
