import type Phaser from 'phaser';
import * as v from 'valibot'; // describes a value's shape, so that stored data can be checked
import { GAME_ID } from './config';
import { Saves, Store, type Migration } from './systems/storage';
import { useLanguage } from './systems/words';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const inputs = v.array(v.pipe(v.string(), v.nonEmpty()));

/** Everything the game remembers. A new field is one line: `v.optional(its type, its default)`. */
const fields = {
  master: v.optional(volume, 0.8),
  music: v.optional(volume, 0.8),
  effects: v.optional(volume, 1),
  reducedMotion: v.optional(v.nullable(v.boolean()), null), // null follows the system
  language: v.optional(v.string()), // unset follows the browser
  bindings: v.optional(v.record(v.string(), v.object({ keyboard: inputs, gamepad: inputs })), {}),
  bestMs: v.optional(v.record(v.string(), v.pipe(v.number(), v.minValue(0))), {}), // by level name
};

/** To rename or reshape a field after release, add a step here. Never remove one. */
const migrations: Migration[] = [];

export const saves = new Saves(GAME_ID);
export const save = new Store(saves, 'save', fields, migrations);

export function reducedMotion(): boolean {
  return save.data.reducedMotion ?? window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Applies the settings, now and at every change. */
export function connectSaves(game: Phaser.Game): void {
  const { scenes } = game.scene;
  save.onChange = () => {
    useLanguage(game, save.data.language);
    scenes[0].audio.volumes = save.data;
    scenes[0].controls.bind(save.data.bindings);
  };
  save.onChange();
}
