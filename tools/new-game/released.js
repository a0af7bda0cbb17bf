// node tools/new-game/released.js COMMIT
// Writes the fingerprints of a release, for its clones and for games that recorded none.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, parse, readFiles, ROOT } from './files.js';
import { fingerprint, OURS, partsOf } from './record.js';

const temp = mkdtempSync(join(tmpdir(), 'released-'));
const [clone, game] = [join(temp, 'clone'), join(temp, 'game')];
execFileSync('git', ['clone', '-q', ROOT, clone]);
execFileSync('git', ['checkout', '-q', process.argv[2]], { cwd: clone });
execFileSync(process.execPath, [join(clone, 'tools/new-game/index.js'), game]);

/** @type {Record<string, string>} */
const parts = {};
const starts = [...OURS, 'templates/', 'tests/', '.ci/'];
// The game's own tests, and the pages that a clone's README links to.
const left = /^(tests\/(playtests|replays)\/|docs\/(pictures\/|performance|contributing))/;
for (const root of [game, clone]) {
  for (const [name, content] of partsOf(readFiles(root, [...starts, 'package.json']), starts)) {
    const print = fingerprint(content);
    if (left.test(name) || parts[name] === print) continue;
    parts[name] = `${parts[name] ?? ''} ${print}`.trim();
  }
}
const { version } = parse(readFiles(clone, ['package.json']), 'package.json');
writeFileSync(join(ROOT, `tools/new-game/released/${version}.json`), json({ version, parts }));
rmSync(temp, { recursive: true });
