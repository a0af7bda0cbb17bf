import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A small game in a folder of its own, with the real tools and a build already in dist/. */
export function project({ target = '', name = 'my-game' } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'itch game '));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const run = (tool: string, args: string[] = [], env = {}) =>
    spawnSync(process.execPath, [resolve('tools/new-game/index.js'), '--run', tool, ...args], {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, GITHUB_ACTIONS: '', GITHUB_REF_TYPE: '', ...env },
    });

  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const scripts = { zip: 'tickstart --run zip' };
  write('package.json', JSON.stringify({ name, version: '1.2.3', type: 'module', scripts }));
  write(
    'src/config.ts',
    `export const ITCH_TARGET = ${JSON.stringify(target)};
     export const CANVAS = { width: 1920, height: 1080 };`,
  );
  write('dist/index.html', '<script src="./assets/game.js"></script>');
  write('dist/assets/game.js', 'play()');
  return { root, write, run };
}
