import { expect } from 'vitest';
import { DialogueScene } from '../../../src/systems/kit/dialogue';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { bootGame, playtest } from '../../../tools/headless/playtest';
import { project } from '../../tools/assets/project.ts';

export const display = await bootGame();
export const { game } = display;
export const box = game.scene.add('Dialogue', new DialogueScene('Dialogue'));
export const town = game.scene.add('Town', new FixedStepScene('Town'));

/** Compiles stories/inn.ink and any other files, and gives them to the game as Boot would. */
export async function write(source, others = {}) {
  const catalog = await Catalog.scan(project({ 'stories/inn.ink': source, ...others }).root);
  expect(catalog.fault).toBeUndefined();
  for (const key of game.cache.json.getKeys()) {
    if (key.startsWith('story:')) game.cache.json.remove(key);
  }
  for (const { keys, url } of catalog.pack) {
    game.cache.json.add(keys[0], JSON.parse(catalog.files.get(url)));
  }
  return catalog;
}

/** A scene that calls `use` at each press of `rotate`, and has just had one. */
export async function visit(use, fields = {}, seed = undefined) {
  const update = () => town.actions.pressed('rotate') && use(town);
  // A stand-in for a journey is plain data, which a playtest would clear from any field that it can see.
  Object.defineProperty(town, 'journey', { enumerable: false, writable: true, configurable: true });
  Object.assign(town, { update, create() {}, journey: undefined }, fields);
  const run = await playtest({ scene: 'Town', seed });
  run.again = () => run.wait(1).hold('rotate', 1).wait(0);
  return run.again();
}
