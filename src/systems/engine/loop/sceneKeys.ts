import type Phaser from 'phaser';
import type { SceneKey } from '../names';

/** A key that is written out must exist. One that is worked out in play may be any string. */
export type Known<Key extends string> = string extends Key ? Key : SceneKey;

/** Phaser's `this.scene`, with checked keys. */
export interface KeyedScenes extends Phaser.Scenes.ScenePlugin {
  start<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  launch<Key extends string>(key: Known<Key> | Phaser.Scene, data?: object): this;
  run<Key extends string>(key: Known<Key> | Phaser.Scene, data?: object): this;
  switch<Key extends string>(key: Known<Key> | Phaser.Scene, data?: unknown): this;
  pause<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  resume<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  sleep<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  wake<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  stop<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
}
