import Phaser from 'phaser';
import { listensTo } from '../../engine/replay';
import { pluginsOf } from '../plugins';
import { playedRun } from '../scenes';

/** Whether a pop-up is open over the game, and has a use of its own for Esc. */
export function popUpTakesEsc(game: Phaser.Game): boolean {
  const run = playedRun(game);
  if (!run || run.scene.sys.isActive()) return false;
  return run.drivers.some(({ scene }) => {
    const { actions, controls } = pluginsOf(scene);
    const { keyboard } = scene.input;
    const reads = (action: string): boolean => actions.asked.has(controls.find(action, 'menu'));
    const hears = keyboard && listensTo(keyboard, 'keydown', Phaser.Input.Keyboard.KeyCodes.ESC);
    return scene.sys.isActive() && (reads('back') || reads('pause') || hears);
  });
}
