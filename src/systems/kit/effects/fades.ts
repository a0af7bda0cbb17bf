import type Phaser from 'phaser';
import { cover } from './cover';
import { Show } from './Show';
import { afterMs } from './waits';

/** How a scene fades. */
export interface FadeOptions {
  /** The default is black, 0x000000. */
  color?: number;
  /** How long it takes. The default is 250. */
  ms?: number;
}

export const FADE_MS = 250;

/** Fades a scene to a colour, which stays until `fadeIn` or until the scene stops. You can `await` it. */
export function fadeOut(
  scene: Phaser.Scene,
  { color = 0, ms = FADE_MS }: FadeOptions = {},
): Promise<void> {
  Show.play(scene, { ...cover(color, ms, (progress) => progress), stays: true }, fadeIn);
  return afterMs(scene, ms);
}

/** Fades a scene in from a colour. You can `await` it. */
export function fadeIn(
  scene: Phaser.Scene,
  { color = 0, ms = FADE_MS }: FadeOptions = {},
): Promise<void> {
  Show.play(
    scene,
    cover(color, ms, (progress) => 1 - progress),
    fadeIn,
  );
  return afterMs(scene, ms);
}
