import Phaser from 'phaser';
import type { FixedStepScene } from '../../src/systems/engine/loop/index.ts';
import { interactiveObjects } from '../../src/systems/engine/patches/index.ts';
import type { Playtest } from './script.ts';

type Placed = Phaser.GameObjects.Image;

/** A place on the canvas, in its pixels. */
export interface Spot {
  x: number;
  y: number;
}

/** A spot on an interactive object, and what can be done with the object. */
export interface Target extends Spot {
  isDraggable: boolean;
  isDropZone: boolean;
  isClickable: boolean;
}

/** A random spot on each object that a player could point at now. */
export function targetsIn(
  scene: Phaser.Scene,
  test: Playtest<FixedStepScene>,
  rng: Phaser.Math.RandomDataGenerator,
): Target[] {
  const canvas = new Phaser.Geom.Rectangle(0, 0, scene.scale.width, scene.scale.height);
  return (interactiveObjects(scene.input) as Placed[])
    .filter((object) => object.input?.enabled && isShown(object))
    .map((object) => {
      const { scrollFactorX, scrollFactorY } = object;
      const place = { ...pointOn(object, rng), scene, scrollFactorX, scrollFactorY };
      const [x, y] = test.onCanvas(place);
      const { draggable: isDraggable, dropZone: isDropZone } = object.input!;
      const isClickable = ['pointerdown', 'pointerup'].some((name) => object.listenerCount(name));
      return { x, y, isDraggable, isDropZone, isClickable };
    })
    .filter(({ x, y }) => canvas.contains(x, y));
}

function isShown(object: Phaser.GameObjects.GameObject): boolean {
  const { scene, parentContainer } = object;
  const isDrawn = scene.cameras.cameras.some((camera) => object.willRender(camera));
  return isDrawn && (!parentContainer || isShown(parentContainer));
}

/** In the world. It is not always the middle, since one object may be a whole menu or board. */
function pointOn(object: Placed, rng: Phaser.Math.RandomDataGenerator): Spot {
  const { Polygon } = Phaser.Geom;
  const { hitArea } = object.input!;
  const box = hitArea instanceof Polygon ? Polygon.GetAABB(hitArea) : hitArea;
  // A hit area that goes by pixels has no shape.
  const { left = 0, top = 0, right = object.width, bottom = object.height } = Object(box);
  const between = (from: number, to: number): number =>
    Phaser.Math.Linear(from, to, rng.realInRange(0.05, 0.95));
  const { x, y } = object
    .getWorldTransformMatrix()
    .transformPoint(
      between(left, right) - (object.displayOriginX ?? 0),
      between(top, bottom) - (object.displayOriginY ?? 0),
    );
  return { x, y };
}
