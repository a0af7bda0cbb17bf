import Phaser from 'phaser';
import { FixedStepScene } from '../loop';
import type { Replay } from './format';

/** Closes every screen and starts a replay. */
export async function watchReplay(game: Phaser.Game, replay: Replay): Promise<FixedStepScene> {
  const run = game.scene.getScene(replay.scene);
  if (!(run instanceof FixedStepScene)) throw new Error(`There is no scene "${replay.scene}".`);
  closeScreens(game);
  await run.replay.play(replay);
  return run;
}

export function closeScreens(game: Phaser.Game): void {
  for (const { sys, scene } of game.scene.scenes) {
    if (scene.key !== 'Overlay' && sys.settings.status > Phaser.Scenes.INIT) scene.stop();
  }
}
