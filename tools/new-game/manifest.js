import { json, parse, text } from './files.js';

/** @typedef {Record<string, string>} Table */
/** @typedef {Record<string, Record<string, Table | undefined>>} Packages A lockfile's, by path. */

const VERSION = '0.1.0';
const TEMPLATE_SCRIPTS = /^(new|prepare|templates|bench|test:.*)$/;
const TEMPLATE_PACKAGES = /^(fast-check|playwright-core|puppeteer-core)$/;

/** @type {(table: Table, pattern: RegExp) => Table} */
const without = (table, pattern) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !pattern.test(key)));

/**
 * Writes the game's package.json, and a lockfile to match.
 * @type {(files: import('./files.js').Files, name: string) => void}
 */
export function writeManifest(files, name) {
  const template = parse(files, 'package.json');
  const { type, engines, dependencies, allowScripts } = template;
  const devDependencies = without(template.devDependencies, TEMPLATE_PACKAGES);
  // With no replays yet, replays.test.ts has no tests.
  const test = 'vitest run --passWithNoTests';
  const check = 'npm run types && eslint . && prettier --check .';
  const scripts = { ...without(template.scripts, TEMPLATE_SCRIPTS), check, test };
  const identity = { name, version: VERSION };
  const needs = { dependencies, devDependencies };
  files.set(
    'package.json',
    json({ ...identity, private: true, type, engines, scripts, ...needs, allowScripts }),
  );

  if (!files.has('package-lock.json')) return;
  // npm installs a git source before it packs it, and may note where it downloaded from.
  const lock = JSON.parse(text(files, 'package-lock.json'), (key, value) =>
    key === 'resolved' ? undefined : value,
  );
  const packages = inUse({ ...lock.packages, '': { ...identity, ...needs, engines } });
  files.set('package-lock.json', json({ ...lock, ...identity, packages }));
}

/**
 * A game's own lockfile, with the versions that Tickstart was tested with for packages that are new to it.
 * @type {(own: { packages: Packages }, tested: { packages: Packages }, manifest: Packages[string]) => object}
 */
export function mergeLock(own, tested, { dependencies, devDependencies, engines }) {
  const root = { ...own.packages[''], dependencies, devDependencies, engines };
  const all = Object.entries({ ...tested.packages, ...own.packages, '': root });
  const needed = inUse(Object.fromEntries(all));
  const kept = all.filter(([path]) => path in needed || path in own.packages);
  return { ...own, packages: Object.fromEntries(kept) };
}

/**
 * The packages that the root needs, directly or not.
 * @type {(packages: Packages) => Packages}
 */
function inUse(packages) {
  const used = new Set(['']);
  for (const path of used) {
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } =
      packages[path];
    const all = { ...dependencies, ...devDependencies, ...optionalDependencies };
    for (const name of Object.keys({ ...all, ...peerDependencies })) {
      // As Node looks: in the package's own folder, then in each one above.
      const found = path
        .split('/')
        .map((_, up, parts) => [...parts.slice(0, parts.length - up), 'node_modules', name])
        .map((parts) => parts.join('/'))
        .concat(`node_modules/${name}`)
        .find((candidate) => candidate in packages);
      if (found) used.add(found);
    }
  }
  return Object.fromEntries(Object.entries(packages).filter(([path]) => used.has(path)));
}
