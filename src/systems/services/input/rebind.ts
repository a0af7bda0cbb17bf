import { MENU_BINDINGS, type Bindings, type Device } from './bindings';
import { playerOf } from './players';

/** A page cannot take all that these mean: with Ctrl held, W closes the tab. */
const BROWSER_KEYS = /^(Tab|F\d|Control|Alt|Meta|ContextMenu)/;

/**
 * Returns why a key or a button cannot be bound to an action, or undefined if it can. The reason is
 * 'pauses' if it pauses the game, 'browser' if the browser needs it, and 'needed' if another action
 * would be left with nothing.
 */
export function refusal(
  all: Bindings,
  action: string,
  device: Device,
  input: string,
): 'pauses' | 'browser' | 'needed' | undefined {
  if (MENU_BINDINGS.pause[device].includes(input)) return 'pauses';
  if (BROWSER_KEYS.test(input)) return 'browser';
  const owner = sharing(all, action, device).find((name) => all[name][device].includes(input));
  if (owner && all[owner][device].length === 1 && all[action][device].length === 0) return 'needed';
}

/**
 * Returns the bindings with `input` as the first key or button of `action`. An action that had
 * `input` gets the old one in exchange, so that no input does two things. If `refusal` gives a
 * reason, nothing changes.
 */
export function rebind(all: Bindings, action: string, device: Device, input: string): Bindings {
  if (refusal(all, action, device, input)) return all;
  const old = all[action][device].slice(0, 1);
  const rebound = { ...all };
  for (const name of sharing(all, action, device)) {
    const { keyboard, gamepad } = all[name];
    const inputs = all[name][device].flatMap((bound) => (bound === input ? old : bound));
    if (name === action) inputs[0] = input;
    rebound[name] = { keyboard, gamepad, [device]: inputs };
  }
  return rebound;
}

/** Players share the keyboard, and each has a pad. */
function sharing(all: Bindings, action: string, device: Device): string[] {
  const names = Object.keys(all);
  return names.filter((name) => device === 'keyboard' || playerOf(name) === playerOf(action));
}
