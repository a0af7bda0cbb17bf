import Phaser from 'phaser';
import { mainView } from './places';
import type { Effect, Show } from './Show';

/** An effect that lays a colour over all that the main camera shows. */
export function cover(color: number, ms: number, alphaAt: (progress: number) => number): Effect {
  let sheet: Phaser.GameObjects.Rectangle | undefined;
  return {
    ms,
    draw(progress: number, show: Show): void {
      sheet ??= new Phaser.GameObjects.Rectangle(show.scene, 0, 0, 1, 1, color);
      if (show.camera) show.add(fillView(sheet, show.scene).setAlpha(alphaAt(progress)));
    },
    end: () => sheet?.destroy(),
  };
}

/** Makes a rectangle of 1×1 large enough to fill a scene's view, however that is turned. */
export function fillView(
  sheet: Phaser.GameObjects.Rectangle,
  scene: Phaser.Scene,
): Phaser.GameObjects.Rectangle {
  const { width, height, displayWidth, displayHeight } = scene.sys.cameras.main;
  sheet.setPosition(width / 2, height / 2).setScale(2 * (displayWidth + displayHeight));
  return Object.assign(sheet, mainView(scene, 0));
}
