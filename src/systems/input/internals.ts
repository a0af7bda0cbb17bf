// Every private part of Phaser 3.90 that input touches. A test fails if one moves.
import type Phaser from 'phaser';

/** The key events of this frame. */
export function keyQueue(keyboard: Phaser.Input.Keyboard.KeyboardManager): KeyboardEvent[] {
  return Reflect.get(keyboard, 'queue');
}
