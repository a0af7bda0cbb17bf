import * as v from 'valibot';
import type { Declared } from '../../engine/names';
import { gameOptions } from '../settings';
import { Format, type Fields, type Migration } from './Format';
import { adoptFormerSaves } from './formerId';
import { Saves } from './Saves';
import { Store } from './Store';

type SaveFields = typeof STOCK & Declared<'save', Fields>;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const inputs = v.array(v.pipe(v.string(), v.nonEmpty()));

/** What every game remembers. A game's own field of the same name takes its place. */
const STOCK = {
  master: v.optional(volume, 0.8),
  music: v.optional(volume, 0.8),
  effects: v.optional(volume, 1),
  reducedMotion: v.optional(v.nullable(v.boolean()), null), // null follows the system
  language: v.optional(v.string()), // unset follows the browser
  bindings: v.optional(v.record(v.string(), v.object({ keyboard: inputs, gamepad: inputs })), {}),
  bestMs: v.optional(v.record(v.string(), v.pipe(v.number(), v.minValue(0))), {}), // by level name
  /** The path and hash of each level that is won, which find it again under another name. */
  levelMarks: v.optional(v.record(v.string(), v.tuple([v.string(), v.string()]))),
};

/** The game's corner of localStorage, for a `Store` of its own. */
export const saves = new Saves('');

/** The player's settings and progress, with the fields that `createGame` was given. */
export const save: Store<SaveFields> = new Store(saves, 'save', STOCK as SaveFields);

export function defineSave(own: Fields = {}, migrations: Migration[] = []): void {
  saves.gameId = gameOptions.GAME_ID;
  save.name = save.key = gameOptions.stores.main;
  save.format = new Format({ ...STOCK, ...own } as SaveFields, migrations);
  adoptFormerSaves(saves);
}

/** Where progress is kept as it was before each file was loaded. */
export const undoKey = (): string => `${save.name}:undo-load`;

export function reducedMotion(): boolean {
  return save.read().reducedMotion ?? window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Shows the player a line for a few seconds. It is translated as it is shown. */
export function notify(message: string): void {
  if (!saves.notices.includes(message)) saves.notices.push(message);
}
