// What other parts of the game know of the touch controls, without their code.
import type Phaser from 'phaser';
import { gameOptions } from '../settings';

/** While one of these runs, a tap anywhere is its own, and the buttons are out of its way. */
export const takesTaps = new WeakSet<Phaser.Scene>();

/** Each direction that has an action, with that action, whether or not the game shows a stick. */
export function leftStick(): string[][] {
  const { ACTIONS } = gameOptions;
  const stick = gameOptions.stick || {};
  return (['Left', 'Right', 'Up', 'Down'] as const).flatMap((way) => {
    const onPad = Object.keys(ACTIONS).find((name) =>
      ACTIONS[name].gamepad.includes(`Stick${way}`),
    );
    const action = stick[way] ?? (way.toLowerCase() in ACTIONS ? way.toLowerCase() : onPad);
    return action ? [[way, action]] : [];
  });
}
