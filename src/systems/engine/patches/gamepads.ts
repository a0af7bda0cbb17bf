import type Phaser from 'phaser';

type GamepadPlugin = Phaser.Input.Gamepad.GamepadPlugin;

/** Makes a scene's gamepad plugin read its pads from `pads`, and no longer from the browser. */
export function replacePads(plugin: GamepadPlugin, pads: () => unknown[]): void {
  const refresh: () => void = Reflect.get(Object.getPrototypeOf(plugin), 'refreshPads');
  function refreshPads(): void {
    const { getGamepads } = navigator;
    Reflect.set(navigator, 'getGamepads', pads);
    try {
      refresh.call(plugin);
    } finally {
      navigator.getGamepads = getGamepads;
    }
  }
  for (const name of ['_pad1', '_pad2', '_pad3', '_pad4']) Reflect.set(plugin, name, undefined);
  Object.assign(plugin, { gamepads: [], queue: [], target: new EventTarget(), refreshPads });
  refreshPads(); // so that a button held since the last scene is not pressed anew
}

/** The queue in which a gamepad plugin's 'connected' and 'disconnected' events wait. */
export function padEvents(plugin: GamepadPlugin): { type: string; gamepad: object }[] {
  return Reflect.get(plugin, 'queue');
}
