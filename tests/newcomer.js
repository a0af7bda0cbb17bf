// npm run test:newcomer [-- VITEST'S OPTIONS]
// Runs `npm test` as a newcomer would: in a download with no history, whose demo has been replaced.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFiles, ROOT } from '../tools/new-game/files.js';
import { gameFiles } from '../tools/new-game/game.js';
import { writeAll } from '../tools/new-game/write.js';

/** The files that are a game's own. */
const GAME = /^(src\/(?!systems\/)|public\/|tests\/(playtests|replays)\/)/;

function download() {
  const words = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = execFileSync('git', words, { cwd: ROOT, encoding: 'utf8' }).split('\0');
  return readFiles(ROOT, paths.filter(Boolean));
}

/** The arena is the template least like the demo: it has no levels, and other actions and scenes. */
function replaceDemo(files) {
  for (const path of files.keys()) if (GAME.test(path)) files.delete(path);
  const arena = gameFiles({ folder: 'mine', template: 'arena', packed: ['vendor/none.tgz', ''] });
  for (const [path, content] of arena) {
    if (GAME.test(path)) files.set(path, content);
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
