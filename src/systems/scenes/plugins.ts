import type Phaser from 'phaser';
import type { Mixer } from '../audio';
import type { Actions, Controls } from '../input';
import { Replayer } from '../replay';

/** What `createGame` installs in every scene. src/keys.d.ts declares them for the game's own code. */
export interface Plugins {
  actions: Actions;
  audio: Mixer;
  controls: Controls;
  replay: Replayer;
}

const installed = new WeakMap<Phaser.Scene, Plugins>();

/** Tickstart's own way to them, since a scene may use these names for things of its own. */
export const pluginsOf = (scene: Phaser.Scene): Plugins =>
  installed.get(scene) ?? ({ replay: Replayer.of(scene) } as Plugins); // a bare game has no others

export function offerPlugins(scene: Phaser.Scene, actions: Actions): void {
  const { plugins: manager } = scene.sys;
  const plugins = {
    actions,
    audio: manager.get('Mixer') as Mixer,
    controls: manager.get('Controls') as Controls,
    replay: Replayer.of(scene),
  };
  installed.set(scene, plugins);
  for (const [name, plugin] of Object.entries(plugins))
    if (!(name in scene)) Reflect.set(scene, name, plugin);
}
