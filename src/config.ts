import type { ActionConfig } from 'tickstart';

export const TITLE = "Square's Journey";

/**
 * Names this game's saves and replays, and must be yours alone. When you change it, export the old
 * one as FORMER_GAME_ID, and your players' progress follows.
 */
export const GAME_ID = 'tickstart-squares-journey';

/** Where `npm run deploy` pushes: 'user/game', from your page's address user.itch.io/game. */
export const ITCH_TARGET = '';

export const PIXEL_ART = false; // true gives a small canvas with hard-edged pixels
/** The size of play. The picture has the display's own pixels, whatever this is. */
export const CANVAS = PIXEL_ART ? { width: 640, height: 360 } : { width: 1920, height: 1080 };
export const METER = PIXEL_ART ? 32 : 96; // canvas pixels in one metre: measure everything in it
export const TICK_RATE = 60; // updates per second
export const MATTER = false; // true adds Matter physics to the download

/**
 * What the player can do, and the default bindings. Keys are physical positions, named as in
 * KeyboardEvent.code. `touch: true` gives an action a button on touch screens.
 */
export const ACTIONS = {
  up: { label: 'Up', keyboard: ['KeyW', 'ArrowUp'], gamepad: ['StickUp', 'PadUp'] },
  left: { label: 'Left', keyboard: ['KeyA', 'ArrowLeft'], gamepad: ['StickLeft', 'PadLeft'] },
  down: { label: 'Down', keyboard: ['KeyS', 'ArrowDown'], gamepad: ['StickDown', 'PadDown'] },
  right: { label: 'Right', keyboard: ['KeyD', 'ArrowRight'], gamepad: ['StickRight', 'PadRight'] },
  rotate: { label: 'Spin', keyboard: ['KeyR'], gamepad: ['X', 'RB'], touch: true },
  slomo: { label: 'Slomo', keyboard: ['Space'], gamepad: ['A', 'LB'], touch: true },
} satisfies ActionConfig;
