import type Phaser from 'phaser';

/**
 * Phaser's plugins of a scene. The scene's `plugins` setting can leave out any but `scenePlugin`.
 */
interface StockPlugins {
  load?: Phaser.Loader.LoaderPlugin;
  time?: Phaser.Time.Clock;
  tweens?: Phaser.Tweens.TweenManager;
  input?: Phaser.Input.InputPlugin;
  arcadePhysics?: Phaser.Physics.Arcade.ArcadePhysics;
  matterPhysics?: Phaser.Physics.Matter.MatterPhysics;
  data?: Phaser.Data.DataManager;
  scenePlugin: Phaser.Scenes.ScenePlugin;
}

/** Phaser's plugins of a scene. Its `map` setting may have given them other names on the scene itself. */
export const stockOf = (scene: Phaser.Scene): StockPlugins => scene.sys;
