import type Phaser from 'phaser';
import { followTarget, setFollowTarget, updateView } from '../../engine/patches';
import { toArtPixels, unitOfView } from './places';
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

/** Shakes the world that the scene's main camera shows. What has a scroll factor of 0 stays still. With Reduced motion, it does nothing. */
export function shake(scene: Phaser.Scene, { pixels, ms = 200 }: ShakeOptions = {}): void {
  const draw = (progress: number, show: Show): void => {
    const { camera } = show;
    if (!camera || wantsCalm()) return;
    const reach = (pixels ?? unitOfView(camera)) * (1 - progress);
    // A plain scene's camera follows its target as it draws, and the bounds would hold a shake back.
    const { useBounds } = camera;
    const target = followTarget(camera);
    updateView(camera);
    setFollowTarget(camera, null);
    camera.useBounds = false;
    const { scrollX, scrollY } = camera;
    camera.setScroll(
      scrollX + toArtPixels(scene, reach * Math.cos(progress * ms * RATE_X)),
      scrollY + toArtPixels(scene, reach * Math.sin(progress * ms * RATE_Y + 1)),
    );
    show.afterDraw(() => {
      setFollowTarget(camera.setScroll(scrollX, scrollY), target);
      camera.useBounds = useBounds;
    });
  };
  Show.play(scene, { ms, draw }, shake);
}
