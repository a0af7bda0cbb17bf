import type Phaser from 'phaser';
import type { Mixer } from '../audio';
import type { Actions, Controls } from '../input';
import type { Replayer } from '../replay';

/** What `createGame` installs in every scene. src/keys.d.ts declares them for the game's own code. */
interface Plugins {
  actions: Actions;
  audio: Mixer;
  controls: Controls;
  replay: Replayer;
}

export const pluginsOf = (scene: Phaser.Scene): Plugins => scene as Phaser.Scene & Plugins;
