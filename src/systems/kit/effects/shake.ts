import type Phaser from 'phaser';
import { unitOfView } from './places';
import { Show } from './Show';
import { wantsCalm } from './wantsCalm';

/** How a screen shakes. */
export interface ShakeOptions {
  /** How far it moves at first, in the world's pixels. The default is a hundredth of the view. */
  pixels?: number;
  /** How long it lasts. The default is 200. */
  ms?: number;
}

// In radians a millisecond. The two have no common beat, so the shake does not look regular.
const [RATE_X, RATE_Y] = [0.11, 0.083];

/** Shakes what the scene's main camera shows. With Reduced motion, it does nothing. */
export function shake(scene: Phaser.Scene, { pixels, ms = 200 }: ShakeOptions = {}): void {
  const draw = (progress: number, show: Show): void => {
    const { camera } = show;
    if (!camera || wantsCalm()) return;
    const reach = (pixels ?? unitOfView(camera)) * camera.zoom * (1 - progress);
    const { x, y } = camera;
    // Its viewport moves, since its scroll could not go past the level's bounds.
    camera.setPosition(
      x + Math.round(reach * Math.cos(progress * ms * RATE_X)),
      y + Math.round(reach * Math.sin(progress * ms * RATE_Y + 1)),
    );
    show.afterDraw(() => camera.setPosition(x, y));
  };
  Show.play(scene, { ms, draw }, shake);
}
