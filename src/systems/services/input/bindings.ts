/** A device on which the player can change an action's bindings. */
export type Device = 'keyboard' | 'gamepad';
/** The keys and buttons of each action. */
export type Bindings = Record<string, Record<Device, string[]>>;

/**
 * The menus' own actions, which every game has. They cannot be rebound, so that nobody can lock
 * themselves out of the menus.
 */
export const MENU_BINDINGS = {
  menuUp: { keyboard: ['ArrowUp', 'KeyW'], gamepad: ['PadUp', 'StickUp'] },
  menuDown: { keyboard: ['ArrowDown', 'KeyS'], gamepad: ['PadDown', 'StickDown'] },
  menuLeft: { keyboard: ['ArrowLeft', 'KeyA'], gamepad: ['PadLeft', 'StickLeft'] },
  menuRight: { keyboard: ['ArrowRight', 'KeyD'], gamepad: ['PadRight', 'StickRight'] },
  confirm: { keyboard: ['Enter', 'NumpadEnter'], gamepad: ['A'] },
  back: { keyboard: ['Escape'], gamepad: ['B'] },
  pause: { keyboard: ['Escape', 'KeyP'], gamepad: ['Start'] },
};

/**
 * The name of one of the menus' own actions, which every game has: 'confirm', 'back', 'pause',
 * 'menuUp', 'menuDown', 'menuLeft' or 'menuRight'.
 */
export type MenuAction = keyof typeof MENU_BINDINGS;
