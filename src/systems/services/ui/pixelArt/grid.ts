// The pixels of a pixel-art game, as the screens see them.
import Phaser from 'phaser';
import { layoutOf, unitOf } from '../layout';

const { Rectangle } = Phaser.GameObjects;
type Drawn = Phaser.GameObjects.Text | Phaser.GameObjects.Graphics | Phaser.GameObjects.Rectangle;

/** In a layout's pixels. On a coarser grid, the rows of a menu would have no room for their words. */
const COARSEST = 8;

/** The side of one of the canvas's pixels in a scene's world. A very small canvas has them halved. */
export function gridOf(scene: Phaser.Scene): number {
  const pixel = 1 / scene.cameras.main.zoom;
  return pixel / Math.ceil(pixel / unitOf(scene) / COARSEST);
}

/** How many whole squares of the grid are nearest to a length. Opposite lengths get opposite answers. */
export function squaresIn(length: number, grid: number): number {
  // Without the nudge, a half would go either way by the error in its last digit.
  return Math.sign(length) * Math.round(Math.abs(length) / grid + 1e-6);
}

const kept = new WeakMap<Phaser.Scene, Set<Drawn>>();

/** Has an object drawn with its corner on the grid. Outside the draw, it is just where it was put. */
export function keepOnGrid<Thing extends Drawn>(object: Thing): Thing {
  const objects = kept.get(object.scene) ?? watch(object.scene);
  if (objects.has(object)) return object;
  objects.add(object);
  object.once(Phaser.GameObjects.Events.DESTROY, () => objects.delete(object));
  return object;
}

function watch(scene: Phaser.Scene): Set<Drawn> {
  const objects = new Set<Drawn>();
  kept.set(scene, objects);
  scene.sys.events.on(Phaser.Scenes.Events.PRE_RENDER, () => {
    const undoings = [...objects].filter(({ visible }) => visible).map(moveToGrid);
    scene.sys.events.once(Phaser.Scenes.Events.RENDER, () => undoings.forEach((undo) => undo()));
  });
  return objects;
}

/** Returns how to undo it. */
function moveToGrid(object: Drawn): () => void {
  const { scene, x, y, scaleX, scaleY, displayOriginX, displayOriginY } = object;
  const grid = gridOf(scene);
  const snap = (length: number): number => grid * squaresIn(length, grid);
  if (object instanceof Rectangle)
    object.setDisplaySize(snap(object.displayWidth), snap(object.displayHeight));

  const { left, top } = layoutOf(scene).edges;
  const corner = object.getWorldTransformMatrix().transformPoint(-displayOriginX, -displayOriginY);
  const parent = object.parentContainer?.getWorldTransformMatrix();
  object.x += (left + snap(corner.x - left) - corner.x) / (parent?.scaleX || 1);
  object.y += (top + snap(corner.y - top) - corner.y) / (parent?.scaleY || 1);
  return () => object.setPosition(x, y).setScale(scaleX, scaleY);
}
