import type Phaser from 'phaser';
import { FixedStepScene } from '../loop';
import { closeScreens, expectScene, pluginsOf } from '../scenes';
import type { Replay } from './format';

/** Closes every screen and starts a replay. */
export async function watchReplay(game: Phaser.Game, replay: Replay): Promise<FixedStepScene> {
  const run = expectScene(game, replay.scene);
  if (!(run instanceof FixedStepScene)) throw new Error(`${replay.scene} is not a FixedStepScene.`);
  closeScreens(game);
  await pluginsOf(run).replay.play(replay);
  return run;
}
