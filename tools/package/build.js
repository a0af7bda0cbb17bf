// Keeps lib/, the built package, up to date. It needs no packages, so it runs in a fresh clone.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { IS_CLONE } from '../load.js';
import { json, parse, readFiles, ROOT } from '../new-game/files.js';

/** @import { Files } from '../new-game/files.js' */

const LIB = join(ROOT, 'lib');
/** Holds a hash of the source that the build was made from. */
const STAMP = 'source.sha256';
/** What compiling needs, beside the package's own dependencies. */
const COMPILERS = ['phaser', 'typescript', 'vite'];

/** Does nothing if the source has not changed since the last build, or in an installed copy. */
export function buildPackage() {
  if (!IS_CLONE && existsSync(LIB)) return;
  const source = readFiles(ROOT, ['package.json', 'src/systems', 'tools']);
  const hash = hashOf(source);
  if (isBuiltFrom(hash)) return;

  // Tests make games side by side, so lib/ is only ever swapped whole.
  mkdirSync(join(ROOT, 'release'), { recursive: true });
  const scratch = mkdtempSync(join(ROOT, 'release/lib-'));
  try {
    const built = join(scratch, 'new');
    const hasCompilers = COMPILERS.every((name) => existsSync(join(ROOT, 'node_modules', name)));
    if (hasCompilers) compile(ROOT, built);
    else compileElsewhere(source, built);
    writeFileSync(join(built, STAMP), hash);
    if (isBuiltFrom(hash)) return;
    if (existsSync(LIB)) renameSync(LIB, join(scratch, 'old'));
    renameSync(built, LIB);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** @type {(files: Files) => string} */
function hashOf(files) {
  const hash = createHash('sha256');
  for (const [path, content] of files) hash.update(path).update(content);
  return hash.digest('hex');
}

/** @type {(hash: string) => boolean} */
function isBuiltFrom(hash) {
  const stamp = join(LIB, STAMP);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === hash;
}

/** @type {(cwd: string, outDir: string) => void} */
function compile(cwd, outDir) {
  execFileSync(process.execPath, ['tools/package/compile.js', outDir], { cwd, stdio: 'pipe' });
}

/**
 * For a copy in which nothing is installed: a fresh clone, or one that npx took from git.
 * @type {(source: Files, outDir: string) => void}
 */
function compileElsewhere(source, outDir) {
  console.error('Fetching the compiler, to build Tickstart. This may take a minute.');
  const { dependencies, devDependencies } = parse(source, 'package.json');
  for (const name of COMPILERS) dependencies[name] = devDependencies[name];
  const files = new Map([...source, ...readFiles(ROOT, ['package-lock.json'])]);
  files.set('package.json', json({ type: 'module', dependencies }));

  const folder = mkdtempSync(join(tmpdir(), 'tickstart-'));
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    // An npm that has started this process passes on its own options, such as --dry-run.
    const options = '--no-dry-run --ignore-scripts --prefer-offline --no-audit --no-fund';
    execSync(`npm install ${options}`, { cwd: folder, stdio: 'pipe' });
    compile(folder, outDir);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
