import type Phaser from 'phaser';
import type { SceneKey } from '../names';

/**
 * A scene's key. One that you write out must be in the game, or it does not compile. A variable of
 * the type `string` is not checked.
 */
export type Known<Key extends string> = string extends Key ? Key : SceneKey;

/** Phaser's `this.scene`, with checked keys. */
export interface KeyedScenes extends Phaser.Scenes.ScenePlugin {
  /** Stops this scene and starts another. */
  start<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  /** Starts another scene beside this one. */
  launch<Key extends string>(key: Known<Key> | Phaser.Scene, data?: object): this;
  /** Resumes or wakes a scene, or else launches it. */
  run<Key extends string>(key: Known<Key> | Phaser.Scene, data?: object): this;
  /** Puts this scene to sleep, and wakes or starts another. */
  switch<Key extends string>(key: Known<Key> | Phaser.Scene, data?: unknown): this;
  /** Stops a scene's updates, and goes on drawing it. With no key, it is this scene. */
  pause<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  /** Undoes `pause`. */
  resume<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  /** Stops a scene's updates and its drawing, and keeps its objects. */
  sleep<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  /** Undoes `sleep`. */
  wake<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
  /** Ends a scene, and destroys its objects. */
  stop<Key extends string>(key?: Known<Key> | Phaser.Scene, data?: object): this;
}
