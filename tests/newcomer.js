// npm run test:newcomer [-- VITEST'S OPTIONS]
// Runs `npm test` as a newcomer would: in a download with no history, whose demo has been replaced.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFiles, remove, ROOT } from '../tools/new-game/files.js';
import { gameFiles } from '../tools/new-game/game.js';
import { writeAll } from '../tools/new-game/write.js';

const DEMO = [
  'src/scenes/',
  'src/entities/',
  'src/main.ts',
  'src/config.ts',
  'public/',
  'tests/playtests/',
  'tests/replays/',
];

function download() {
  const words = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = execFileSync('git', words, { cwd: ROOT, encoding: 'utf8' }).split('\0');
  return readFiles(ROOT, paths.filter(Boolean));
}

/** The arena is the template least like the demo: it has no levels, and other actions and scenes. */
function replaceDemo(files) {
  remove(files, DEMO);
  const arena = gameFiles({ folder: 'mine', template: 'arena', packed: ['vendor/none.tgz', ''] });
  for (const [path, content] of arena) {
    if (DEMO.some((start) => path.startsWith(start))) files.set(path, content);
  }
  return files;
}

const temp = mkdtempSync(join(tmpdir(), 'newcomer-'));
const cwd = join(temp, 'my game');
const npm = (...words) => spawnSync('npm', words, { cwd, stdio: 'inherit' }).status === 0;
try {
  writeAll(cwd, replaceDemo(download()));
  const passed =
    npm('ci', '--prefer-offline', '--no-audit') && npm('test', '--', ...process.argv.slice(2));
  process.exitCode = passed ? 0 : 1;
} finally {
  rmSync(temp, { recursive: true });
}
