// What lies under the touch controls. Places and sizes are in the canvas's pixels.
import Phaser from 'phaser';
import { inputOf, interactiveObjects } from '../../engine/patches';
import { playedRun } from '../scenes';

const { Vector2 } = Phaser.Math;
type Circle = Phaser.Geom.Circle;

/** Whether a running scene has an interactive object at this place, as any of its cameras sees it. */
export function isOnObject(game: Phaser.Game, { x, y }: { x: number; y: number }): boolean {
  const pointer = { x, y } as Phaser.Input.Pointer;
  return game.scene.getScenes().some((scene) => {
    const input = inputOf(scene);
    if (!input?.isActive()) return false;
    return input.cameras
      .getCamerasBelowPointer(pointer)
      .some(
        (camera) => game.input.hitTest(pointer, interactiveObjects(input), camera, []).length > 0,
      );
  });
}

/** Whether a control would hide part of an interactive object. */
export function coversObject(game: Phaser.Game, control: Circle): boolean {
  return [control, ...control.getPoints(8)].some((place) => isOnObject(game, place));
}

/** Whether a control would hide part of the played scene's `player`. */
export function coversPlayer(game: Phaser.Game, { x, y, radius }: Circle): boolean {
  const scene = playedRun(game)?.scene;
  const player: Partial<Phaser.GameObjects.Image> | undefined =
    scene && Reflect.get(scene, 'player');
  const camera = scene?.cameras.main;
  if (!camera || !player?.active || !player.getBounds) return false;
  const middle = camera.getWorldPoint(x, y, new Vector2());
  const inWorld = new Phaser.Geom.Circle(middle.x, middle.y, radius / camera.zoom);
  return Phaser.Geom.Intersects.CircleToRectangle(inWorld, player.getBounds());
}
