import type Phaser from 'phaser';

/**
 * The newest event in the keyboard's queue. Phaser hands over the whole queue again with each new
 * event.
 */
export function lastKeyEvent(manager: Phaser.Input.InputManager): KeyboardEvent {
  return Reflect.get(manager.keyboard!, 'queue').at(-1);
}

/**
 * Gives one event to one scene's keyboard. Phaser would otherwise drop an event that repeats the
 * one before at the same time.
 */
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
