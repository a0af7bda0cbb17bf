// What a run is given to start with, as JSON: its scene's data and the registry.
import type Phaser from 'phaser';
import { emitters, watchRegistry } from '../patches';
import { MAX_DEPTH } from './format';

type Values = Record<string, unknown>;

let isCopying = false;

/** Tells of each name in the registry that anything but this file looks at. */
export function watchRegistryUse(game: Phaser.Game, onUse: (name: string) => void): void {
  watchRegistry(game.registry, (name) => isCopying || onUse(name));
}

function readWhole(registry: Phaser.Data.DataManager): Values {
  isCopying = true;
  const values = registry.getAll();
  isCopying = false;
  return values;
}

/** Whether JSON gives this back as it was. */
export function isPlain(value: unknown, within: unknown[] = []): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value !== 'object')
    return !/^(function|symbol|bigint)$/.test(typeof value);
  if (within.length > MAX_DEPTH || within.includes(value)) return false;
  const isList = [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value));
  return isList && Object.values(value).every((part) => isPlain(part, [...within, value]));
}

/** A copy of the fields that JSON can hold. `lose` is told of the others. */
export function copyPlain(values: object, lose?: (name: string, value: unknown) => void): Values {
  const kept = Object.entries(values).filter(([name, value]) => {
    if (isPlain(value)) return true;
    lose?.(name, value);
    return false;
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(kept)));
}

/** Start data is usually an object, but may be a number, a text or a list. */
export function copyData(data: unknown, lose: (name: string) => void): unknown {
  if (Object.getPrototypeOf(data) === Object.prototype) return copyPlain(data as object, lose);
  if (isPlain(data)) return structuredClone(data);
  lose(Object(data).constructor.name);
  return copyPlain(Object(data));
}

/**
 * Copies the registry's plain data, without the game's id. `lose` is told of each other value,
 * unless it is a function or one of Phaser's objects, such as a sound.
 */
export function copyRegistry(game: Phaser.Game, lose?: (name: string) => void): Values {
  const all = readWhole(game.registry);
  const values = copyPlain(all, (name, value) => {
    if (!(value instanceof emitters().constructor) && typeof value !== 'function') lose?.(name);
  });
  delete values.gameId;
  return values;
}

/** Sets the registry with no 'changedata' events, whose listeners may be of scenes long gone. */
export function setRegistry(game: Phaser.Game, values: Values): void {
  const { registry } = game;
  for (const name in copyRegistry(game)) if (!(name in values)) registry.remove(name);
  for (const [name, value] of Object.entries(structuredClone(values))) {
    if (registry.has(name)) Reflect.set(registry.list, name, value);
    else registry.set(name, value);
  }
}
