// Phaser has no public way to read a camera's target, or to bring its view up to date.
import type Phaser from 'phaser';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Following = Camera & { _follow: object | null };

export const followTarget = (camera: Camera): object | null => (camera as Following)._follow;

/** Unlike `startFollow`, this neither moves the camera nor resets its settings. */
export function setFollowTarget(camera: Camera, target: object | null): void {
  (camera as Following)._follow = target;
}

const unusedList: Phaser.GameObjects.GameObject[] = [];

/**
 * Follows the target, and works out `worldView` and `midPoint`, as a draw does. Left alone,
 * `preRender` also rounds the scroll, which stalls a lerp, empties the list that clicks use, and
 * adds the shake, which would move what the pointer is over.
 */
export function updateView(camera: Camera): void {
  const { roundPixels, renderList, deadzone, midPoint } = camera;
  const shakeEffect: { isRunning: boolean } = camera.shakeEffect;
  const { isRunning } = shakeEffect;
  shakeEffect.isRunning = false;
  camera.roundPixels = false;
  camera.renderList = unusedList;
  camera.preRender();
  shakeEffect.isRunning = isRunning;
  camera.roundPixels = roundPixels;
  camera.renderList = renderList;
  deadzone?.setPosition(midPoint.x - deadzone.width / 2, midPoint.y - deadzone.height / 2);
}
