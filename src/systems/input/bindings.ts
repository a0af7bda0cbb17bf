export type Device = 'keyboard' | 'gamepad';
export type Bindings = Record<string, Record<Device, string[]>>;

/** These cannot be rebound, so nobody can lock themselves out of the menus. */
export const MENU_BINDINGS = {
  menuUp: { keyboard: ['ArrowUp', 'KeyW'], gamepad: ['PadUp', 'StickUp'] },
  menuDown: { keyboard: ['ArrowDown', 'KeyS'], gamepad: ['PadDown', 'StickDown'] },
  menuLeft: { keyboard: ['ArrowLeft', 'KeyA'], gamepad: ['PadLeft', 'StickLeft'] },
  menuRight: { keyboard: ['ArrowRight', 'KeyD'], gamepad: ['PadRight', 'StickRight'] },
  confirm: { keyboard: ['Enter', 'NumpadEnter'], gamepad: ['A'] },
  back: { keyboard: ['Escape'], gamepad: ['B'] },
  pause: { keyboard: ['Escape', 'KeyP'], gamepad: ['Start'] },
};

export type MenuAction = keyof typeof MENU_BINDINGS;

/**
 * Makes `input` the first binding of `action`. Whatever had it gets the old one in exchange, so
 * no input does two things. The pause inputs are taken, and change nothing.
 */
export function rebind(all: Bindings, action: string, device: Device, input: string): Bindings {
  if (MENU_BINDINGS.pause[device].includes(input)) return all;
  const old = all[action][device].slice(0, 1);
  const owner = Object.values(all).find((bound) => bound[device].includes(input));
  if (old.length === 0 && owner?.[device].length === 1) return all; // it would be left with none
  const rebound: Bindings = {};
  for (const [name, { keyboard, gamepad }] of Object.entries(all)) {
    const inputs = all[name][device].flatMap((bound) => (bound === input ? old : bound));
    if (name === action) inputs[0] = input;
    rebound[name] = { keyboard, gamepad, [device]: inputs };
  }
  return rebound;
}
