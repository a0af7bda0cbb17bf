import type { ActionConfig } from 'tickstart';

export const TITLE = 'Last Orbit';

/** Names this game's saves and replays. Changing it after release loses your players' progress. */
export const GAME_ID = 'tickstart-arena';

/** Where `npm run deploy` pushes: 'user/game', from your page's address user.itch.io/game. */
export const ITCH_TARGET = '';

export const PIXEL_ART = false; // true gives a small canvas with hard-edged pixels
/** The size of play, and of the arena. Swap width and height for a game held upright. */
export const CANVAS = PIXEL_ART ? { width: 640, height: 360 } : { width: 1920, height: 1080 };
export const METER = PIXEL_ART ? 32 : 96; // canvas pixels in one metre: measure everything in it
export const TICK_RATE = 60; // updates per second
export const MATTER = false; // true adds Matter physics to the download

/**
 * What each player can do, and the default bindings. Keys are physical positions, named as in
 * KeyboardEvent.code, and `keyboard2` is the second player's. `touch: true` would add a button.
 */
// prettier-ignore
export const ACTIONS = {
  up: { label: 'Up', keyboard: ['KeyW'], keyboard2: ['KeyI'], gamepad: ['StickUp', 'PadUp'] },
  left: { label: 'Left', keyboard: ['KeyA'], keyboard2: ['KeyJ'], gamepad: ['StickLeft', 'PadLeft'] },
  down: { label: 'Down', keyboard: ['KeyS'], keyboard2: ['KeyK'], gamepad: ['StickDown', 'PadDown'] },
  right: { label: 'Right', keyboard: ['KeyD'], keyboard2: ['KeyL'], gamepad: ['StickRight', 'PadRight'] },
  fireUp: { label: 'Fire up', keyboard: ['KeyT'], keyboard2: ['ArrowUp'], gamepad: ['RightStickUp'], touch: 'RightStickUp' },
  fireLeft: { label: 'Fire left', keyboard: ['KeyF'], keyboard2: ['ArrowLeft'], gamepad: ['RightStickLeft'], touch: 'RightStickLeft' },
  fireDown: { label: 'Fire down', keyboard: ['KeyG'], keyboard2: ['ArrowDown'], gamepad: ['RightStickDown'], touch: 'RightStickDown' },
  fireRight: { label: 'Fire right', keyboard: ['KeyH'], keyboard2: ['ArrowRight'], gamepad: ['RightStickRight'], touch: 'RightStickRight' },
} satisfies ActionConfig;
