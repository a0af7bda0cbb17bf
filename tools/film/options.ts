import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeReplay, refuseOversized } from '../../src/systems/engine/replay/forTools.ts';
import type { Replay } from '../../src/systems/engine/replay/index.ts';
import type { Config } from '../../src/systems/services/settings/index.ts';

export const USAGE = `Usage: npm run film -- [REPLAY] [--from SECONDS] [--to SECONDS] [--slomo 4] [--no-hud]
                       [--gif-mb 3] [--video-size 1280] [--only screenshots,gif,cover,still,video]`;

const REPLAYS = 'tests/replays';
const RANGES = {
  from: [0, 86_400],
  to: [0, 86_400],
  slomo: [0.25, 32],
  'gif-mb': [0.05, 100],
  'video-size': [320, 3840],
};
const FLAGS = ['no-hud', 'help'];
const KINDS = ['screenshots', 'gif', 'cover', 'still', 'video'] as const;

export interface Options {
  help: boolean;
  path?: string;
  from?: number;
  to?: number;
  slomo: number;
  hud: boolean;
  gifBytes: number;
  /** Its longer side. */
  videoSize: number;
  kinds: (typeof KINDS)[number][];
}

export function parseOptions(args: string[], env = process.env): Options {
  const options = Object.fromEntries([
    ...[...Object.keys(RANGES), 'only'].map((name) => [name, { type: 'string' }]),
    ...FLAGS.map((name) => [name, { type: 'boolean' }]),
  ]) as Record<string, { type: 'string' | 'boolean' }>;
  // npm keeps an option that has no lone -- before it, and PowerShell drops that.
  const taken = Object.keys(options).find(
    (name) => `npm_config_${name.replace('no-', '').replace('-', '_')}` in env,
  );
  if (taken)
    throw new Error(
      `npm took --${taken} for itself. Put -- before the options: '--' in PowerShell.`,
    );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new Error('Name one replay. Put quotes round any spaces.');

  const number = (name: keyof typeof RANGES): number | undefined => {
    const [text, [least, most]] = [values[name], RANGES[name]];
    if (text === undefined) return undefined;
    if (text !== '' && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(`--${name} needs a number from ${least} to ${most}, not "${text}".`);
  };
  const [from, to] = [number('from'), number('to')];
  if (to !== undefined && to <= (from ?? 0)) throw new Error('--to must be later than --from.');
  const only = values.only?.toString().split(/[, ]+/) ?? [...KINDS]; // PowerShell turns commas into spaces
  const unknown = only.find((name) => !KINDS.some((kind) => kind === name));
  if (unknown !== undefined) throw new Error(`--only takes ${KINDS.join(', ')}, not "${unknown}".`);
  const isInCover = (kind: string): boolean => kind === 'still' && only.includes('cover');
  return {
    help: 'help' in values,
    // npm runs a script in the project's folder, wherever it was typed.
    path: positionals[0] && resolve(env.INIT_CWD ?? '', positionals[0]),
    from,
    to,
    slomo: number('slomo') ?? 1,
    hud: !values['no-hud'],
    gifBytes: Math.round(1e6 * (number('gif-mb') ?? 3)),
    videoSize: number('video-size') ?? 1280,
    kinds: KINDS.filter((kind) => only.includes(kind) && !isInCover(kind)),
  };
}

/** The file itself, or the first replay in a folder. */
export function findReplay(path = REPLAYS): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  if (!existsSync(path) && path !== REPLAYS) throw new Error(`There is no file ${path}.`);
  const [first] = (existsSync(path) ? readdirSync(path) : [])
    .filter((name) => /^[^.].*\.json$/.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (first) return join(path, first);
  throw new Error(
    `There is no replay in ${path}. Play on the dev server, press the key left of 1, click "save the replay", and move the file there.`,
  );
}

export function readReplay(file: string, { GAME_ID, FORMER_GAME_ID }: Config): Replay {
  refuseOversized(file, statSync(file).size);
  return decodeReplay(file, new TextDecoder().decode(readFileSync(file)), GAME_ID, FORMER_GAME_ID);
}
