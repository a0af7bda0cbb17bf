import * as v from 'valibot';
import type { Declared } from '../../engine/names';
import { gameOptions } from '../settings';
import type { Data, Fields, Migration } from './Format';
import { adoptFormerSaves } from './formerId';
import type { Join } from './join';
import { Saves } from './Saves';
import { Store } from './Store';
import { Versions } from './Versions';

/** The fields of the save: those that every game has, and your own. */
type SaveFields = typeof STOCK & Declared<'save', Fields>;
export type Stock = Data<typeof STOCK>;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const inputs = v.array(v.pipe(v.string(), v.nonEmpty()));

/** What every game remembers. A game's own field of the same name takes its place. */
export const STOCK = {
  /** The volume of all sound, from 0 to 1. */
  master: v.optional(volume, 0.8),
  /** The volume of the music, from 0 to 1. */
  music: v.optional(volume, 0.8),
  /** The volume of the sound effects, from 0 to 1. */
  effects: v.optional(volume, 1),
  /** Whether the player wants less motion. With null, the system's setting decides. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  /** The code of the language that the player chose. With none, the browser's language decides. */
  language: v.optional(v.string()),
  /** The keys and buttons that the player chose, by action. */
  bindings: v.optional(v.record(v.string(), v.object({ keyboard: inputs, gamepad: inputs })), {}),
  /** The best time of each level that has been won, by the level's name. */
  bestMs: v.optional(v.record(v.string(), v.pipe(v.number(), v.minValue(0))), {}),
  /**
   * The path and the hash of each level that has been won. Tickstart uses them to keep the best
   * time of a level that is renamed.
   */
  levelMarks: v.optional(v.record(v.string(), v.tuple([v.string(), v.string()]))),
};

/** Nobody earns a setting, so the newer one stands. */
const newer = <Value>(_held: Value, arrived: Value): Value => arrived;

const STOCK_JOINS: Join<Stock> = {
  master: newer,
  music: newer,
  effects: newer,
  reducedMotion: newer,
  language: newer,
  bindings: newer,
  bestMs(held, arrived) {
    const times = new Map(Object.entries(held));
    for (const [level, ms] of Object.entries(arrived))
      times.set(level, Math.min(ms, times.get(level) ?? ms));
    return Object.fromEntries(times);
  },
  levelMarks: (held, arrived) => (held || arrived) && { ...held, ...arrived },
};

/** The game's part of `localStorage`. Give it to a `Store` of your own, as the first argument. */
export const saves = new Saves();

/** The player's settings and best times, and the fields that you gave `createGame` as `save`. */
export const save: Store<SaveFields> = new Store(saves, 'save', STOCK as SaveFields);

export function defineSave(own: Fields = {}, migrations: Migration[] = []): void {
  const stockJoins = Object.entries(STOCK_JOINS).filter(([field]) => !(field in own));
  const join = Object.fromEntries(stockJoins) as Join<Data<SaveFields>>;

  adoptFormerSaves(saves);
  saves.stores.delete(save.versions.name);
  const fields = { ...STOCK, ...own } as SaveFields;
  save.use(new Versions(saves, gameOptions.stores.main, fields, { migrations, join }));
}

/** Whether the player, or else their system, has asked for less motion. Tickstart's effects ask by themselves. */
export function reducedMotion(): boolean {
  return save.data.reducedMotion ?? systemReducesMotion();
}

export const systemReducesMotion = (): boolean =>
  window.matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Shows the player a line for a few seconds. It is translated as it is shown. */
export function notify(message: string): void {
  if (!saves.notices.includes(message)) saves.notices.push(message);
}
