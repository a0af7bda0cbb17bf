import Phaser from 'phaser';
import { addText, outline, theme } from '../../services/ui';
import type { Point } from '../levels';
import { placeOf, toArtPixels, unitOfView } from './places';
import { Show } from './Show';
import { wantsCalm } from './wantsCalm';

/** What floating text looks like. */
export interface FloatTextOptions {
  /** The default is the theme's colour for text. */
  color?: number;
  /** The height of its letters, in the world's pixels. The default follows the camera's view. */
  size?: number;
  /** How long it lasts. The default is 800. */
  ms?: number;
}

/** In hundredths of the view. */
const SIZE = 4.5;
/** In heights of its letters. */
const RISE = 1.6;
/** The last share of its time, in which it fades. */
const FADING = 0.3;

/** Shows a few words, such as "+10", that rise from a point or an object and fade. With Reduced motion, they stay put. */
export function floatText(
  scene: Phaser.Scene,
  at: Point,
  text: string,
  { color, size, ms = 800 }: FloatTextOptions = {},
): void {
  const { x, y, view } = placeOf(scene, at);
  let label: Phaser.GameObjects.Text | undefined;

  const draw = (progress: number, show: Show): void => {
    const height = size ?? SIZE * unitOfView(show.camera);
    label ??= outline(addText(scene, 0, 0, text, 'body', color))
      .setWordWrapWidth(null)
      .setScale(height / theme.size.body)
      .removeFromDisplayList();
    const rise = wantsCalm() ? 1 : Phaser.Math.Easing.Cubic.Out(progress);
    label.setPosition(toArtPixels(scene, x), toArtPixels(scene, y - rise * RISE * height));
    show.add(Object.assign(label.setAlpha((1 - progress) / FADING), view));
  };
  Show.play(scene, { ms, draw, end: () => label?.destroy() });
}
