import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPackage } from '../package/build.js';
import { parse, readFiles, ROOT } from './files.js';

/** This copy's package.json. */
export const manifest = parse(readFiles(ROOT, ['package.json']), 'package.json');

/**
 * This copy of Tickstart as the file that a game keeps, and its path there. The path changes with
 * the content, or a package manager would go on using what it has.
 * @returns {[string, Buffer]}
 */
export function pack() {
  buildPackage();
  const folder = mkdtempSync(join(tmpdir(), 'tickstart-'));
  try {
    // On Windows only a shell can start npm, so the folder goes by the environment.
    const env = { ...process.env, npm_config_pack_destination: folder, npm_config_dry_run: '' };
    execSync('npm pack --ignore-scripts --loglevel error', { cwd: ROOT, env, stdio: 'pipe' });
    const bytes = readFileSync(join(folder, readdirSync(folder)[0]));
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    return [`vendor/tickstart-${manifest.version}-${hash}.tgz`, bytes];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
