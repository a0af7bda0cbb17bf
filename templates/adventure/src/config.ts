import type { ActionConfig } from 'tickstart';

export const TITLE = 'Adventure';

/** Names this game's saves and replays. Changing it after release loses your players' progress. */
export const GAME_ID = 'tickstart-adventure';

/** Where `npm run deploy` pushes: 'user/game', from your page's address user.itch.io/game. */
export const ITCH_TARGET = '';

export const PIXEL_ART = true; // hard-edged pixels
/** The size of play. The picture has the display's own pixels, whatever this is. */
export const CANVAS = { width: 320, height: 180 };
export const METER = 16; // canvas pixels in one metre: measure everything in it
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
  attack: { label: 'Sword', keyboard: ['Space', 'KeyX'], gamepad: ['X'], touch: true },
  use: { label: 'Use', keyboard: ['KeyE', 'Enter'], gamepad: ['A'], touch: true },
  bag: { label: 'Bag', keyboard: ['KeyQ', 'KeyI'], gamepad: ['Y'], touch: true },
} satisfies ActionConfig;
