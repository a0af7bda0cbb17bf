// Each template, laid out as a game, passes the checks that its owner would run.
import { readFileSync } from 'node:fs';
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

  test.runIf(replays.length > 0)('is reported with a picture, a path and a result', async () => {
    expect(await npm('report', '--', 'tests/replays')).toMatch(/^\d+ runs? by \d+ players?\.$/m);
    const page = readFileSync(join(game, 'release/report/index.html'), 'utf8');
    expect(page).toMatch(/<image [^>]+data:image.*<path d="M/s);
    // The first row has a score above 0, or else a time. The puzzle keeps its score in a store.
    expect(page).toMatch(/class="results".*?<tbody><tr><td>1<\/td><td>([1-9]\d*<|\d+:)/s);
    expect(page).not.toContain('id="apart"');
  });

  test('gives the monkey nothing to find', async () => {
    expect(await npm('monkey')).toMatch(/^ok\b/m);
  });

  test('is released as a zip', async () => {
    await run(game, 'npx', 'vite', 'build'); // `npm run zip` would compile it again
    expect(await run(game, 'npx', 'tickstart', '--run', 'zip')).toContain('.zip');
  });
});
