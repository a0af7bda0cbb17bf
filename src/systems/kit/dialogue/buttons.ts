// Which of a game's own actions the dialogue box answers to.
import type Phaser from 'phaser';
import { MENU_BINDINGS } from '../../services/input';
import { pluginsOf } from '../../services/plugins';
import { gameOptions } from '../../services/settings';
import { leftStick } from '../../services/ui';

/** The game's actions that went down in this tick, other than its directions. */
export function buttonsPressedIn(scene: Phaser.Scene): string[] {
  const directions = leftStick().map(([, action]) => action);
  return Object.keys(gameOptions.ACTIONS)
    .filter((action) => !directions.includes(action) && !(action in MENU_BINDINGS))
    .filter((action) => pluginsOf(scene).actions.pressed(action));
}

/**
 * Whether the game has put this action on the pad's button that confirms. The player's own bindings
 * do not count, since a replay must play alike for everyone.
 */
export function isConfirming(action: string): boolean {
  const { gamepad } = gameOptions.ACTIONS[action];
  return gamepad.some((button) => MENU_BINDINGS.confirm.gamepad.includes(button));
}
