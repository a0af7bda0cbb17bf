import type Phaser from 'phaser';

/** The newest event in the keyboard's queue, which Phaser goes through again with each new one. */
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
