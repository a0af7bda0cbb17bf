// Games made with 0.3.0 take the upgrade, and then build, pass their tests and play their replays.
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { manifest } from '../../tools/new-game/pack.js';
import { checkOut, newGame } from '../tools/new-game/releases.ts';
import { run } from './terminal.ts';

const temp = mkdtempSync(join(tmpdir(), 'tickstart-upgrade-'));
const [release, demo] = [join(temp, 'release'), join(temp, 'demo')];
const upgrade = (game) => run(game, 'node', resolve('tools/new-game'), '--upgrade');
const install = (game) => run(game, 'npm', 'install', '--prefer-offline', '--no-audit');

async function expectToWork(game) {
  const npm = (...words) => run(game, 'npm', 'run', ...words);
  const replays = readdirSync(join(game, 'tests/replays')).length;
  expect(await npm('zip')).toContain('.zip');
  expect(await npm('test')).toMatch(/Tests +\d+ passed/);
  expect(await npm('replay', '--', 'tests/replays')).toContain(`${replays} of ${replays} replays`);
}

beforeAll(async () => {
  newGame(checkOut('0.3.0', release), demo);
  await install(demo);
  await upgrade(demo);
  await install(demo);
});
afterAll(() => rmSync(temp, { recursive: true, force: true }));

test('the demo, with the packages and the lock file that it had', async () => {
  const installed = readFileSync(join(demo, 'node_modules/tickstart/package.json'), 'utf8');
  expect(JSON.parse(installed).version).toBe(manifest.version);
  await expectToWork(demo);
  expect(await run(demo, 'npm', 'run', 'check')).toContain('use Prettier code style');
});

test.each(['platformer', 'arena', 'adventure'])('the %s', async (template) => {
  const game = join(temp, template);
  newGame(release, game, '--template', template);
  await upgrade(game);
  // They all depend on the same packed file, so one install is lent to each.
  renameSync(join(demo, 'node_modules'), join(game, 'node_modules'));
  try {
    await expectToWork(game);
  } finally {
    renameSync(join(game, 'node_modules'), join(demo, 'node_modules'));
  }
});
