// Works out an upgrade in memory, by comparing three copies of each part of Tickstart's side: as
// the game got it, as the game has it, and as it is now.
import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { json, parse, plain, readFiles, ROOT, text, within } from './files.js';
import { gameFiles } from './game.js';
import { mergeLock } from './manifest.js';
import { fingerprint, OURS, partsOf, RECORD } from './record.js';

/** @import { Files } from './files.js' */
/** @import { GameRecord } from './record.js' */
/**
 * @typedef {object} Upgrade
 * @property {string} from
 * @property {string} to
 * @property {Map<string, Buffer | string | undefined>} changes By path. Undefined removes the file.
 * @property {string[]} entries What changes in package.json.
 * @property {string[]} edits What becomes of each of the owner's edits.
 */

const FIRST_VERSION = '0.1.0';
const THEME = 'src/systems/ui/theme.ts';
const LISTS = ['.gitignore', '.prettierignore', '.gitattributes'];
/** An owner may do without these. Any other part that has been deleted is put back. */
const OPTIONAL = ['.github/', 'docs/', 'package.json dependencies @fontsource/'];
/** The owner's code may have come to use any package, so none is taken away. */
const PACKAGES = ['package.json dependencies ', 'package.json devDependencies '];

/** @type {(folder: string) => Upgrade} */
export function planUpgrade(folder) {
  if (!['package.json', 'src/systems/loop'].every((path) => existsSync(join(folder, path)))) {
    throw new Error(`${folder} is not a Tickstart game. Run this in the game's own folder.`);
  }
  if (realpathSync(folder) === realpathSync(ROOT)) {
    throw new Error("This is the copy of Tickstart that is running. Run it in a game's folder.");
  }
  const fresh = gameFiles({ folder: 'game' });
  /** @type {GameRecord} */
  const latest = parse(fresh, RECORD);
  const { version, parts: given } = readRecord(folder, latest);
  const known = [...OURS, ...Object.keys(given)];
  const game = readFiles(folder, [...known, 'package.json', 'package-lock.json', RECORD]);
  const [ours, theirs] = [partsOf(fresh), partsOf(game, known)];
  const manifest = parse(game, 'package.json');
  /** @type {Upgrade} */
  const upgrade = { from: version, to: latest.version, changes: new Map(), entries: [], edits: [] };
  const { changes, entries, edits } = upgrade;

  /** @type {(name: string, content?: Buffer | string) => void} */
  const put = (name, content) => {
    const [file, table, ...words] = name.split(' ');
    if (file !== 'package.json') {
      changes.set(name, content);
      return;
    }
    manifest[table] = {
      ...manifest[table],
      [words.join(' ')]: content && JSON.parse(`${content}`),
    };
    if (JSON.stringify(manifest[table]) === '{}') delete manifest[table];
    entries.push(`${table} ${words.join(' ')}: ${content ?? 'removed'}`);
  };
  /** @type {(name: string) => string} */
  const setAside = (name) => {
    const path = name.startsWith('package.json ') ? 'package.json' : name;
    let copy = `${path}.yours`;
    for (let n = 2; existsSync(join(folder, copy)); n++) copy = `${path}.${n}.yours`;
    changes.set(copy, game.get(path));
    return copy;
  };

  for (const name of new Set([...ours.keys(), ...theirs.keys()].sort())) {
    const [wanted, found] = [ours.get(name), theirs.get(name)];
    /** @type {(content?: Buffer | string) => boolean} */
    const isAsGiven = (content) => !!content && !!given[name]?.includes(fingerprint(content));
    if (wanted && found && plain(wanted) === plain(found)) continue;

    if (found === undefined) {
      const deleted = name in given && within(name, OPTIONAL);
      if (deleted) edits.push(`${name}: you removed it, and it stays out.`);
      else put(name, wanted);
    } else if (name === THEME && version === FIRST_VERSION) {
      moveTheme(folder, plain(found), upgrade);
    } else if (name === THEME && !isAsGiven(found)) {
      continue; // it leads to the game's own theme
    } else if (!wanted && (!(name in given) || within(name, PACKAGES))) {
      if (within(name, ['src/', 'tools/'])) edits.push(`${name}: you added it, and it stays.`);
    } else if (isAsGiven(found)) {
      put(name, wanted);
    } else if (!wanted || isAsGiven(wanted)) {
      edits.push(`${name}: your edit stays in place.`);
    } else if (LISTS.includes(name)) {
      const lines = plain(found).trimEnd().split('\n');
      const added = text(fresh, name).split('\n');
      put(name, [...lines, ...added.filter((line) => !lines.includes(line))].join('\n'));
      edits.push(`${name}: your lines stay, and the new ones follow them.`);
    } else {
      edits.push(`${name}: replaced. Yours is in ${setAside(name)}.`);
      put(name, wanted);
    }
  }

  if (entries.length > 0) {
    changes.set('package.json', json(manifest));
    if (game.has('package-lock.json') && fresh.has('package-lock.json')) {
      const [own, tested] = [game, fresh].map((files) => parse(files, 'package-lock.json'));
      changes.set('package-lock.json', json(mergeLock(own, tested, manifest)));
    }
  }
  if (plain(game.get(RECORD) ?? '') !== json(latest)) changes.set(RECORD, json(latest));
  return upgrade;
}

/**
 * A clone's record has only a version, and the first release wrote none.
 * @type {(folder: string, latest: GameRecord) => GameRecord}
 */
function readRecord(folder, latest) {
  const files = readFiles(folder, [RECORD]);
  const { version, parts } = files.has(RECORD)
    ? (parse(files, RECORD) ?? {})
    : { version: FIRST_VERSION };
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`${RECORD} has no version, such as 0.2.0.`);
  if (version.localeCompare(latest.version, 'en', { numeric: true }) > 0) {
    throw new Error(`This game has Tickstart ${version}, which is newer than ${latest.version}.`);
  }
  const stray = Object.keys(parts ?? {}).find(
    (name) => !within(posix.normalize(name), [...OURS, 'package.json ']),
  );
  if (stray) throw new Error(`${RECORD} lists ${stray}, which is not on Tickstart's side.`);
  if (parts) return { version, parts };

  const path = `tools/new-game/released/${version}.json`;
  const released = readFiles(ROOT, [path]);
  return released.has(path) ? parse(released, path) : { ...latest, version };
}

/**
 * The first release kept the theme on Tickstart's side, and its screens import it from there.
 * @type {(folder: string, theme: string, upgrade: Upgrade) => void}
 */
function moveTheme(folder, theme, { changes, edits }) {
  if (existsSync(join(folder, 'src/theme.ts'))) {
    edits.push(`${THEME}: it stays your theme, because src/theme.ts is taken.`);
    return;
  }
  const fromSrc = (/** @type {string} */ path) => `./${posix.join('systems/ui', path)}`;
  changes.set('src/theme.ts', theme.replace(/(?<=\b(?:from|import) ['"])\.[^'"]*/g, fromSrc));
  changes.set(
    THEME,
    `// This game's screens look for its theme here.
// eslint-disable-next-line no-restricted-imports
export { theme } from '../../theme';
`,
  );
  edits.push(`${THEME}: your theme, with any edits, moves to src/theme.ts.`);
}
