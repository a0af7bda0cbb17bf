// A player must see any text of theirs, such as a name, before it leaves the page in a run. So all text
// counts as theirs, but for words that are known to be the game's.
import type Phaser from 'phaser';
import { builtNames } from '../../engine/replay';
import { levelHashes, levelNames, shortHash } from '../../services/assets';
import { isObject, saves } from '../../services/storage';
import type { Attempt } from './attempt';

const OUTCOMES = ['playing', 'won', 'lost'];

/** The text in a run that may be the player's own. */
export function textsIn(game: Phaser.Game, { replay, crash = '' }: Attempt): string[] {
  const found = [crash, ...textsOfFields(replay.data), ...textsOfFields(replay.registry)];
  for (const [, channel, ...details] of replay.input.kinds) {
    if (channel === 'text') found.push(`${details[2]}`);
    if (channel === 'order') found.push(...textsOfFields(Object(details[2]).value));
  }
  for (const [name, changes] of Object.entries(replay.observed))
    for (const [, , text] of changes) found.push(...textsObserved(name, text));

  const { keys, scenes } = game.scene;
  const ours = new Set([
    ...levelNames,
    ...OUTCOMES,
    ...Object.keys(keys),
    ...scenes.flatMap(builtNames),
  ]);
  const versions = new Set(levelHashes.values());
  const theirs = [...new Set(found)].filter(
    (it) => it && !ours.has(it) && !versions.has(shortHash(it)),
  );
  // A text field is recorded at each letter.
  return theirs.filter((text) => !theirs.some((other) => other !== text && other.startsWith(text)));
}

function textsObserved(name: string, text: string): string[] {
  if (name.startsWith('Date ')) return [text]; // it tells the time zone
  const value = parsed(text);
  if (/^(local|session)Storage/.test(name)) return textsOf(value);
  if (/ (fields|containers)$/.test(name)) return textsOfScene(value);
  return textsOfFields(saves.stores.has(name) ? Object(value).data : value);
}

/** A scene's fields are written with a quote before each text, and before each name in an object. */
function textsOfScene(written: unknown): string[] {
  if (isObject(written)) return Object.values(written).flatMap(textsOfScene);
  return typeof written === 'string' && written.startsWith('"') ? [written.slice(1)] : [];
}

/** The names of an object's own fields are the game's. */
function textsOfFields(value: unknown): string[] {
  if (!isObject(value)) return textsOf(value);
  // A journey's start data names the save that it comes `from` by a hash.
  const fields = 'slot' in value ? { ...value, from: '' } : value;
  return Object.values(fields).flatMap(textsOf);
}

/** Deeper down, a name may be the player's too, as in a table of scores by name. */
function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return isObject(parsed(value)) ? textsOf(parsed(value)) : [value];
  if (Array.isArray(value)) return value.flatMap(textsOfFields);
  if (!isObject(value)) return [];
  return [...textsOfFields(value), ...Object.keys(value).filter((name) => !name.startsWith('$'))];
}

/** Undefined for what is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
