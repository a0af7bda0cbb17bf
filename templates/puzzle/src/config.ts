import type { ActionConfig } from 'tickstart';

export const TITLE = 'Star Lines';

/** Names this game's saves and replays. Changing it after release loses your players' progress. */
export const GAME_ID = 'tickstart-puzzle';

/** Where `npm run deploy` pushes: 'user/game', from your page's address user.itch.io/game. */
export const ITCH_TARGET = '';

export const PIXEL_ART = false; // true gives hard-edged pixels
export const CANVAS = { width: 1080, height: 1920 }; // held upright
export const METER = 128; // one cell of the board
export const TICK_RATE = 60; // updates per second
export const MATTER = false; // true adds Matter physics to the download

/** Pieces are moved with the menus' own arrows and confirm, so this is only a shortcut. */
export const ACTIONS = {
  undo: { label: 'Undo', keyboard: ['KeyZ'], gamepad: ['X'] },
} satisfies ActionConfig;
