import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { checkOut, newGame } from '../tools/new-game/releases.ts';
import { timeEdits } from './edits.ts';
import { buildPage, compareLoops } from './loop.ts';
import { median } from './median.ts';

const LAST = '0.3.0';
const COMMANDS = ['npm run replay -- tests/replays', 'npm test'];

/** As it is before a build sets NODE_ENV, with which npm would leave out a game's tools. */
const env = { ...process.env };

/** In user and system time, with every process that it starts. The shell's `times` ends with those. */
function processorSeconds(command, cwd) {
  const output = execSync(`${command} && times`, { cwd, env, encoding: 'utf8' });
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0);
}

function installedPlatformer(release, folder) {
  newGame(release, folder, '--template', 'platformer');
  execSync('npm install --prefer-offline --no-audit', { cwd: folder, env, stdio: 'pipe' });
  return folder;
}

/** Each level's median, from that copy's own benchmark. */
function playtestSpeeds(cwd) {
  const table = execSync('npm run bench -- playtests', { cwd, env, encoding: 'utf8' });
  return [...table.matchAll(/(\d+) *│$/gm)].map(([, speed]) => Number(speed));
}

async function scriptBytes(root) {
  const { output } = await build({ root, logLevel: 'silent', build: { write: false } });
  return gzipSync(output.find(({ isEntry }) => isEntry).code).length;
}

/** This copy beside the last release, which it takes from git's history. */
export async function benchRelease(
  parts = process.env.PARTS ?? 'loop size playtests commands edits',
) {
  const temp = mkdtempSync(join(tmpdir(), 'release-'));
  const [old, blank] = [checkOut(LAST, join(temp, 'old')), join(temp, 'blank')];
  writeAll(blank, gameFiles({ folder: 'blank', template: 'blank' }));
  symlinkSync(resolve('node_modules'), join(blank, 'node_modules'), 'junction');
  execSync('npm ci --prefer-offline --no-audit', { cwd: old }); // the packages that it came with

  console.log(`\nBeside the last release, ${LAST}`);
  if (parts.includes('loop')) {
    await compareLoops(
      { name: LAST, script: await buildPage(old) },
      { name: 'now', script: await buildPage('.') },
    );
  }

  const rows = {};
  const add = (name, before, now) =>
    (rows[name] = { [LAST]: before, now, ratio: Number((now / before).toFixed(2)) });
  if (parts.includes('size')) {
    add('demo, gzipped script', await scriptBytes(old), await scriptBytes('.'));
    rows['blank game, gzipped script'] = { now: await scriptBytes(blank) };
  }
  if (parts.includes('playtests')) {
    // A busy machine only ever slows a round, so the best of each counts.
    const rounds = [1, 2, 3, 4].map(() => [old, '.'].map(playtestSpeeds));
    rounds[0][0].forEach((_, level) => {
      add(
        `level ${level + 1}, times real time`,
        ...[0, 1].map((side) => Math.max(...rounds.map((round) => round[side][level]))),
      );
    });
  }
  if (parts.includes('commands')) {
    const games = [old, '.'].map((from, side) =>
      installedPlatformer(from, join(temp, `game${side}`)),
    );
    for (const command of COMMANDS) {
      const rounds = [1, 2, 3, 4, 5].map(() =>
        games.map((game) => processorSeconds(command, game)),
      );
      const medians = [0, 1].map((side) => median(rounds.map((round) => round[side])));
      add(`${command}, seconds`, ...medians.map((seconds) => Number(seconds.toFixed(2))));
    }
  }
  if (parts.includes('edits')) {
    const [before, now] = [
      await timeEdits(['--disable-3d-apis'], old),
      await timeEdits(['--disable-3d-apis']),
    ];
    for (const kind in now) add(`saved ${kind} on screen, ms`, before[kind], now[kind]);
  }
  rmSync(temp, { recursive: true });
  if (Object.keys(rows).length > 0) console.table(rows);
}
