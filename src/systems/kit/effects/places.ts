import Phaser from 'phaser';
import type { Point } from '../levels';
import type { View } from './Show';

/** Where an effect is in its scene's world, and how it is seen. */
export type Place = Point & { view: View };

/** An effect at an object is seen as that object is. One at a plain point is seen by the main camera. */
export function placeOf(scene: Phaser.Scene, at: Point): Place {
  if (!(at instanceof Phaser.GameObjects.GameObject))
    return { x: at.x, y: at.y, view: mainView(scene, 1) };

  const object = at as Phaser.GameObjects.Sprite;
  const { x, y } =
    object.parentContainer?.getWorldTransformMatrix().transformPoint(at.x, at.y) ?? at;
  const { cameraFilter, scrollFactorX = 1, scrollFactorY = 1 } = outermost(object);
  return { x, y, view: { cameraFilter, scrollFactorX, scrollFactorY } };
}

export function mainView({ sys }: Phaser.Scene, scrollFactor: number): View {
  const allOthers = ~(sys.cameras.main?.id ?? 0);
  return { cameraFilter: allOthers, scrollFactorX: scrollFactor, scrollFactorY: scrollFactor };
}

/** A hundredth of the camera's view. Default sizes are in these, so that they suit any game. */
export const unitOfView = (camera: Phaser.Cameras.Scene2D.Camera): number =>
  Math.min(camera.displayWidth, camera.displayHeight) / 100;

/** In pixel art, an effect keeps to the art's own pixels. */
export const toArtPixels = ({ sys }: Phaser.Scene, length: number): number =>
  sys.game.config.pixelArt ? Math.round(length) : length;

function outermost(object: Partial<View> & Phaser.GameObjects.GameObject): typeof object {
  return object.parentContainer ? outermost(object.parentContainer) : object;
}
