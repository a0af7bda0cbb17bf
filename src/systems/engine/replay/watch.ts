import type Phaser from 'phaser';
import { FixedStepScene } from '../loop';
import type { Replay } from './format';
import { hostOf } from './host';
import { Replayer } from './Replayer';

/** Closes every screen and starts a replay. Resolves to its first scene. */
export async function watchReplay(game: Phaser.Game, replay: Replay): Promise<FixedStepScene> {
  const scene = game.scene.getScene(replay.scene);
  if (!scene) {
    const keys = Object.keys(game.scene.keys).join(', ');
    throw new Error(`There is no scene "${replay.scene}". There are: ${keys}.`);
  }
  if (!(scene instanceof FixedStepScene))
    throw new Error(`${replay.scene} is not a FixedStepScene.`);
  hostOf(game).closeScreens(game);
  await Replayer.of(scene).play(replay);
  return scene;
}
