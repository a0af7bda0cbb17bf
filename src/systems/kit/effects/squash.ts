import Phaser from 'phaser';
import { stretchPicture } from '../../engine/patches';
import { Show } from './Show';
import { wantsCalm } from './wantsCalm';

/** How an object is squashed. */
export interface SquashOptions {
  /** What its width is multiplied by at first. The default is 1.3. */
  x?: number;
  /** What its height is multiplied by at first. The default keeps its area. */
  y?: number;
  /** What stays in place: its origin, which is the default, or its feet, as after a landing. */
  from?: 'origin' | 'feet';
  /** How long it takes to spring back. The default is 200. */
  ms?: number;
}

type Squashable = Phaser.GameObjects.GameObject & { scaleX: number; scaleY: number };

/**
 * Draws an object squashed or stretched, and lets it spring back. Its scale and its body stay as they
 * are. With Reduced motion, it does nothing.
 */
export function squash(
  object: Squashable,
  { x = 1.3, y = 1 / x, from = 'origin', ms = 200 }: SquashOptions = {},
): void {
  const draw = (progress: number, show: Show): void => {
    if (wantsCalm()) return;
    const left = 1 - Phaser.Math.Easing.Back.Out(progress);
    show.afterDraw(stretchPicture(object, 1 + (x - 1) * left, 1 + (y - 1) * left, from === 'feet'));
  };
  if (!object.scene) return; // it is destroyed
  // A second squash of the same object takes the first one's place.
  Show.play(object.scene, { ms, draw, isFirst: true }, object);
}
