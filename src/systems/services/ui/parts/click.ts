import type Phaser from 'phaser';
import { isHiddenFromPointers } from '../../../engine/patches';
import { watchStrayClicks } from '../strayClicks';
import { isKeysPointer, longPressed } from './pointing';

/**
 * Calls `act` when a click or a tap both begins and ends on an object. A long press that has shown
 * the object's tooltip does not count. Returns the object.
 */
export function onClick<Thing extends Phaser.GameObjects.GameObject>(
  object: Thing,
  act: () => void,
): Thing {
  let pressedAt: number | undefined;
  const isStray = watchStrayClicks(object.scene);
  return object
    .setInteractive({ useHandCursor: true })
    .on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      // A list passes on only the clicks that were meant, though it makes its rows all the time.
      const isMeant = isKeysPointer(pointer) || isHiddenFromPointers(object);
      if (isMeant || !isStray()) pressedAt = pointer.downTime;
    })
    .on('pointerup', ({ downTime }: Phaser.Input.Pointer) => {
      if (downTime === pressedAt && !longPressed.has(object)) act();
      pressedAt = undefined;
    });
}
