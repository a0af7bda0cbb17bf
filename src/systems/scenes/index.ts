// Questions about, and orders to, all of a game's scenes at once.
import Phaser from 'phaser';
import { handed } from '../handover';
import { FixedStepScene } from '../loop';

export { pluginsOf } from './plugins';

/** The scene that is being played, or lies paused under a menu. */
export function currentRun(game: Phaser.Game): FixedStepScene | undefined {
  return game.scene.scenes.find(
    (scene): scene is FixedStepScene =>
      scene instanceof FixedStepScene && (scene.sys.isActive() || scene.sys.isPaused()),
  );
}

/** How play is going, for the sound to follow. */
export function paceOfPlay(game: Phaser.Game): { slomo: number; paused: boolean } {
  const run = currentRun(game);
  const paused = run?.sys.isPaused() ?? false;
  return { slomo: run && !paused ? run.loop.slomo : 1, paused };
}

/** Stops every scene but the one that always runs. */
export function closeScreens(game: Phaser.Game): void {
  for (const { sys, scene } of game.scene.scenes) {
    if (scene.key !== handed.scenes.overlay && sys.settings.status > Phaser.Scenes.INIT)
      scene.stop();
  }
}

/** For a key that it does not know, Phaser only warns in the console. */
export function expectScene(game: Phaser.Game, key: string): Phaser.Scene {
  const keys = Object.keys(game.scene.keys);
  if (keys.includes(key)) return game.scene.getScene(key);
  throw new Error(`There is no scene "${key}". src/scenes/index.ts lists: ${keys.join(', ')}.`);
}
