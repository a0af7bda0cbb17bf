// Every private part of Phaser 3.90 that replays touch. tests/engine/patches/input.test.ts fails if one moves.
import Phaser from 'phaser';

type Generator = Phaser.Math.RandomDataGenerator;
type Pointer = Phaser.Input.Pointer;
type Placed = Phaser.GameObjects.GameObject & { x: number; y: number };

/** The generator's public state() is a string, too slow to make on every tick. */
export function generatorState(generator: Generator): Record<'c' | 's0' | 's1' | 's2', number> {
  return generator as unknown as Record<string, number>;
}

/** How the game's one input manager drives a scene's input, and what that keeps. */
export type InputPlugin = Phaser.Input.InputPlugin & {
  update(type: number, pointers: Pointer[]): boolean;
  pluginEvents: Phaser.Events.EventEmitter;
};

export const inputOf = (scene: Phaser.Scene): InputPlugin => Reflect.get(scene.sys, 'input');
export const stockInput = Phaser.Input.InputPlugin.prototype as InputPlugin;

/** Its listeners by event. `eventNames()` is too slow to ask on every tick. */
export const eventsOf = (input: object): object => (input as { _events: object })._events;

export function interactiveObjects(input: Phaser.Input.InputPlugin): Placed[] {
  return Reflect.get(input, '_list');
}

/** `input.stopPropagation()` leaves its mark here. */
export type InputManager = Phaser.Input.InputManager & { _tempSkip: boolean };

/** The `type` that a scene's input is updated with, and the pointer's method for it. */
export const POINTER_METHODS =
  'down move up touchstart touchmove touchend - touchcancel wheel'.split(' ');

export function movePointer(pointer: Pointer, type: number, event: object): void {
  Reflect.get(pointer, POINTER_METHODS[type]).call(pointer, event, event);
  Reflect.get(pointer, 'updateMotion').call(pointer);
}

export function lastKeyEvent(manager: Phaser.Input.InputManager): KeyboardEvent {
  return Reflect.get(manager.keyboard!, 'queue').at(-1);
}

/** Has one scene's keyboard take one event, even if it has the time of the one before. */
export function feedKeyboard(keyboard: Phaser.Input.Keyboard.KeyboardPlugin, event: object): void {
  const { manager } = keyboard;
  const queue: unknown = Reflect.get(manager, 'queue');
  Reflect.set(manager, 'queue', [event]);
  Reflect.set(keyboard, 'prevType', null);
  try {
    Reflect.get(keyboard, 'update').call(keyboard);
  } finally {
    Reflect.set(manager, 'queue', queue);
  }
}

type GamepadPlugin = Phaser.Input.Gamepad.GamepadPlugin;

/** Has a scene forget its pads and take them from `pads`, and hear of no real one. */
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

/** Its 'connected' and 'disconnected' events wait here. */
export function padEvents(plugin: GamepadPlugin): { type: string; gamepad: object }[] {
  return Reflect.get(plugin, 'queue');
}
