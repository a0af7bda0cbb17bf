export const TITLE = 'Corridors';
/** The samples that earlier releases stored carry this id. */
export const GAME_ID = 'tickstart-squares-journey';
export const CANVAS = { width: 1920, height: 1080 };
export const METER = 96;
export const TICK_RATE = 60;

export const ACTIONS = {
  up: { label: 'Up', keyboard: ['KeyW', 'ArrowUp'], gamepad: ['StickUp', 'PadUp'] },
  left: { label: 'Left', keyboard: ['KeyA', 'ArrowLeft'], gamepad: ['StickLeft', 'PadLeft'] },
  down: { label: 'Down', keyboard: ['KeyS', 'ArrowDown'], gamepad: ['StickDown', 'PadDown'] },
  right: { label: 'Right', keyboard: ['KeyD', 'ArrowRight'], gamepad: ['StickRight', 'PadRight'] },
  rotate: { label: 'Spin', keyboard: ['KeyR'], gamepad: ['X', 'RB'], touch: true },
  slomo: { label: 'Slomo', keyboard: ['Space'], gamepad: ['A', 'LB'], touch: true },
};
