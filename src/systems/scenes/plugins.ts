import type Phaser from 'phaser';
import type { Actions, Controls } from '../input';
import type { Replayer } from '../replay';

interface Plugins {
  actions: Actions;
  audio: { play(key: string): void; music(key: string): void };
  controls: Controls;
  replay: Replayer;
}

/** What src/game.ts installs in every scene. It also declares their types, for the game's own code. */
export const pluginsOf = (scene: Phaser.Scene): Plugins => scene as Phaser.Scene & Plugins;
