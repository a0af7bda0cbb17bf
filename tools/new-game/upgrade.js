import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { json, parse, plain, readFiles, ROOT } from './files.js';
import { manifest, pack } from './pack.js';
import { writeAll } from './write.js';

const PACKED = /^file:(vendor\/tickstart-(\d+\.\d+\.\d+)-\w+\.tgz)$/;
const INSTALLED = 'node_modules/tickstart/package.json';
const LINT_PACKAGES = ['@eslint/js', 'typescript-eslint'];
const NEXT = 'Next, run:\n\n  npm install\n  npm run format\n  npm run check\n  npm test\n';

/** @type {(a: string, b: string) => boolean} */
const isNewer = (a, b) => a.localeCompare(b, 'en', { numeric: true }) > 0;

/** @type {(folder: string, dryRun?: boolean) => void} */
export function upgradeGame(folder, dryRun) {
  const found = readFiles(folder, ['package.json', 'tickstart.json', INSTALLED]);
  const own = found.has('package.json') ? parse(found, 'package.json') : {};
  const table = own.devDependencies?.tickstart ? 'devDependencies' : 'dependencies';
  const source = own[table]?.tickstart;
  const [, oldPath, from = versionOf(folder, found, source)] = PACKED.exec(source) ?? [];
  const to = manifest.version;
  if (isNewer(from, to)) throw new Error(`This game has Tickstart ${from}, newer than ${to}.`);

  const [path, bytes] = pack();
  if (path === oldPath && existsSync(join(folder, path))) return console.log('It is up to date.');
  own[table].tickstart = `file:${path}`;
  addLintPackages(own);
  own.scripts = { ...own.scripts, report: own.scripts?.report ?? 'tickstart --run report' };
  /** @type {import('./write.js').Changes} */
  const changes = new Map([[path, bytes]]);
  if (oldPath && oldPath !== path) changes.set(oldPath, undefined);
  // This goes last, so that an upgrade which is killed before it can simply be run again.
  changes.set('package.json', json(own));

  const news = stepsSince(from).join('\n');
  const list = [...changes].map(([name, content]) => `${content ? 'write ' : 'remove'} ${name}\n`);
  if (dryRun) return console.log(`${list.join('')}\n${news}\nThis was a dry run.`);
  writeAll(folder, changes);
  console.log(`${news}\nTickstart ${from} is now ${to}. ${NEXT}`);
}

/**
 * A game that has ESLint also holds the packages that 'tickstart/eslint' is made from.
 * @type {(own: { dependencies?: object, devDependencies?: object }) => void}
 */
function addLintPackages(own) {
  const has = { ...own.dependencies, ...own.devDependencies };
  if (!('eslint' in has)) return;
  const missing = LINT_PACKAGES.filter((name) => !(name in has));
  const added = missing.map((name) => [name, manifest.peerDependencies[name]]);
  own.devDependencies = { ...own.devDependencies, ...Object.fromEntries(added) };
}

/** @type {(folder: string, found: import('./files.js').Files, source?: string) => string} */
function versionOf(folder, found, source) {
  if (source === 'file:.') throw new Error('This is a clone. Pull and merge with git to upgrade.');
  if (source && found.has(INSTALLED)) return parse(found, INSTALLED).version;
  if (source) throw new Error('Run "npm install" first, so that the upgrade can tell the version.');
  if (!found.has('package.json') || !existsSync(join(folder, 'src/systems/loop'))) {
    throw new Error(`${folder} is not a Tickstart game. Run this in the game's own folder.`);
  }
  const [has, next, commit] = found.has('tickstart.json')
    ? ['0.2.0', '0.3.0', '37611a2']
    : ['0.1.0', '0.2.0', 'c0375bb'];
  throw new Error(`This game has Tickstart ${has}, and must go by way of ${next}. In a clone of Tickstart,
check out ${commit}. Run "node CLONE/tools/new-game --upgrade" here, and then this again.`);
}

/** @type {(version: string) => string[]} What the changelog asks of such a game, oldest first. */
function stepsSince(version) {
  const releases = plain(readFiles(ROOT, ['CHANGELOG.md']).get('CHANGELOG.md') ?? '').split(
    /^## /m,
  );
  return releases.reverse().flatMap((release) => {
    const [, name, steps] = /^([\d.]+).*?\n### To upgrade\n(.*?)(\n### |$)/s.exec(release) ?? [];
    return name && isNewer(name, version) ? `For ${name}:\n\n${steps.trim()}\n` : [];
  });
}
