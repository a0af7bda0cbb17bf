// A code holds one run, or all of a playtest, as compressed JSON. It comes from a stranger, so nothing
// in it is believed until it has been checked.
import { deflateSync, Inflate } from 'fflate';
import { LATEST_FORMAT } from '../../engine/features';
import { decodeReplay, type Recording } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import { isObject } from '../../services/storage';
import { t } from '../../services/words';
import type { Attempt } from '../attempts';
import { DICTIONARY } from './dictionary';
import { toLetters, type Found } from './letters';

/** What a code holds. Only a playtest has a `sitting`. */
export interface Shared {
  sitting?: string;
  attempts: Attempt[];
}

/** Some hours of play with a mouse. */
const MAX_UNPACKED_BYTES = 4_000_000;
// Each of these unpacks to a megabyte at most.
const CHUNK_BYTES = 1000;
// Checksums do not compress. Each covers all before it, so fewer only find a difference later.
const KEEP_EVERY = 20;

const dictionary = (): Uint8Array => new TextEncoder().encode(DICTIONARY);

export function writeCode({ sitting, attempts }: Shared): string {
  const thinned = attempts.map(({ replay, crash }) => ({ replay: thin(replay), crash }));
  const json = new TextEncoder().encode(JSON.stringify({ sitting, attempts: thinned }));
  if (json.length > MAX_UNPACKED_BYTES) throw new Error(t('That is too much to share.'));
  return toLetters(deflateSync(json, { level: 9, dictionary: dictionary() }));
}

/** Leaves out what only a developer's own replay needs. How a run has ended is found by playing it. */
function thin(replay: Recording): Recording {
  const checksums = replay.checksums.map((sum, n) => ((n + 1) % KEEP_EVERY ? '' : sum));
  return {
    ...replay,
    checksums,
    warnings: [],
    kept: undefined,
    tuning: undefined,
    outcome: undefined,
  };
}

/** Opens one of the results of `findCodes`. The message of any error is for the player. */
export function readCode(found: Found): Shared {
  if (found.fault === 'newer') throw fromNewerGame();
  if (found.fault) throw new Error(t('That code is cut short. Copy all of it.'));

  const { sitting, attempts } = Object(parse(unpack(found.bytes)));
  if (!Array.isArray(attempts) || attempts.length === 0) throw damaged();
  return {
    sitting: typeof sitting === 'string' ? sitting : undefined,
    attempts: attempts.map((attempt: unknown) => {
      const { replay, crash } = Object(attempt);
      return {
        replay: readRecording(replay),
        crash: typeof crash === 'string' ? crash : undefined,
      };
    }),
  };
}

/** Checks the form of a recording that has come from a stranger. The message of any error is for the player. */
export function readRecording(value: unknown): Recording {
  const { GAME_ID, FORMER_GAME_ID } = gameOptions;
  if (!isObject(value) || typeof value.game !== 'string') throw damaged();
  if (![GAME_ID, FORMER_GAME_ID].includes(value.game))
    throw new Error(t('That run is from another game.'));
  if (Number(value.version) > LATEST_FORMAT) throw fromNewerGame();
  try {
    const replay = decodeReplay('', JSON.stringify(value), GAME_ID, FORMER_GAME_ID);
    if (replay.version !== 1) return replay;
  } catch {
    // What is wrong with it would mean nothing to a player.
  }
  throw damaged();
}

function unpack(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const inflate = new Inflate({ dictionary: dictionary() }, (chunk) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    for (let at = 0; at < bytes.length && size <= MAX_UNPACKED_BYTES; at += CHUNK_BYTES)
      inflate.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch {
    throw damaged();
  }
  if (size > MAX_UNPACKED_BYTES) throw new Error(t('That code is too large.'));
  return text;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

const damaged = (): Error => new Error(t('That code is damaged.'));
const fromNewerGame = (): Error => new Error(t('That run is from a newer version of the game.'));
