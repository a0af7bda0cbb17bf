// Each template, laid out as a game, passes the checks that its owner would run.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFiles, ROOT } from '../../tools/new-game/files.js';
import { templateNames } from '../../tools/new-game/game.js';
import { run } from './terminal.ts';

const source = readFiles(ROOT, ['templates']);

describe.each(templateNames())('the %s template', (name) => {
  // Under release/, a game finds the root's packages.
  const game = join(ROOT, 'release/templates', name);
  const npm = (...args) => run(game, 'npm', 'run', ...args);
  const replays = [...source.keys()].filter(
    (path) => path.startsWith(`templates/${name}/tests/replays/`) && path.endsWith('.json'),
  );

  test('compiles, and passes its own tests', async () => {
    await run(ROOT, 'npm', 'run', 'templates', '--', name);
    expect(await npm('test')).toMatch(/Tests +\d+ passed/);
  });

  test.runIf(replays.length > 0)('plays its replays to the last bit', async () => {
    const report = await npm('replay', '--', 'tests/replays');
    expect(report.match(/^ok\b/gm)).toHaveLength(replays.length);
  });

  test('gives the monkey nothing to find', async () => {
    expect(await npm('monkey')).toMatch(/^ok\b/m);
  });

  test('is released as a zip', async () => {
    await run(game, 'npx', 'vite', 'build'); // `npm run zip` would compile it again
    expect(await run(game, 'npx', 'tickstart', '--run', 'zip')).toContain('.zip');
  });
});
