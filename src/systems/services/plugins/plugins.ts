import Phaser from 'phaser';
import { Replayer } from '../../engine/replay';
import type { Mixer } from '../audio';
import { Actions, type Controls } from '../input';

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

/** Gives each scene its `actions`, `audio`, `controls` and `replay`, unless it has its own. */
export class PluginNames extends Phaser.Plugins.ScenePlugin {
  boot(): void {
    const scene = this.scene!;
    const plugins = {
      actions: Actions.of(scene),
      audio: this.pluginManager.get('Mixer') as Mixer,
      controls: this.pluginManager.get('Controls') as Controls,
      replay: Replayer.of(scene),
    };
    installed.set(scene, plugins);
    for (const [name, plugin] of Object.entries(plugins))
      if (!(name in scene)) Reflect.set(scene, name, plugin);
  }
}
