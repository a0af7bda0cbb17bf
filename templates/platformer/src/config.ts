import type { ActionConfig } from 'tickstart';

export const TITLE = 'Platformer';

/** Names this game's saves and replays. Changing it after release loses your players' progress. */
export const GAME_ID = 'tickstart-platformer';

/** Where `npm run deploy` pushes: 'user/game', from your page's address user.itch.io/game. */
export const ITCH_TARGET = '';

/** True gives a small canvas, hard edges and pixel menus. With false, import 'tickstart/rubik' in main.ts. */
export const PIXEL_ART = true;
/** The size of play. The picture has the display's own pixels, whatever this is. */
export const CANVAS = PIXEL_ART ? { width: 320, height: 180 } : { width: 1920, height: 1080 };
export const METER = PIXEL_ART ? 16 : 96; // canvas pixels in one metre: measure everything in it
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
  jump: { label: 'Jump', keyboard: ['Space', 'KeyZ'], gamepad: ['A'], touch: true },
} satisfies ActionConfig;
