import { FixedStepScene } from '../../../src/systems/engine/loop';
import { checkFiles } from '../../../tools/headless/check';
import { bootGame } from '../../../tools/headless/playtest';
import { anglesScene } from './anglesScene';

export async function checkWithAngles(files) {
  const { game } = await bootGame();
  game.scene.add('Angles', Object.assign(new FixedStepScene('Angles'), anglesScene()));
  return checkFiles(files, false);
}
