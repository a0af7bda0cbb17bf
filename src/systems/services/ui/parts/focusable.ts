import type Phaser from 'phaser';
import { Carry } from './Carry';
import { focusOf } from './Focus';
import type { Point } from './places';

type GameObject = Phaser.GameObjects.GameObject;

/** What `focusable` can be told about an object. */
export interface FocusOptions {
  /** What a screen reader calls it. The default is the text on it, or else its `name`. */
  label?: string | (() => string);
  /** How far each arrow moves it while it is carried. The default is from one drop zone to the next. */
  dragStep?: number;
}

/**
 * Lets the arrows and a pad reach an object. Confirm then clicks it, or picks it up if it is
 * draggable, and it gets the same events as from a mouse. Returns the object.
 */
export function focusable<Thing extends GameObject>(
  object: Thing,
  { label, dragStep }: FocusOptions = {},
): Thing {
  const pickUp = (): Carry | undefined =>
    object.input?.draggable
      ? new Carry(object as GameObject as GameObject & Point, dragStep)
      : undefined;
  focusOf(object.scene).add(object, { label, pickUp });
  return object;
}
