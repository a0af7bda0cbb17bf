// Where objects are, in the world of their scene's main camera and on the canvas.
import Phaser from 'phaser';

type GameObject = Phaser.GameObjects.GameObject;
type Rectangle = Phaser.Geom.Rectangle;
type Size = 'width' | 'height' | 'displayOriginX' | 'displayOriginY';
type Place = 'visible' | 'scrollFactorX' | 'scrollFactorY' | 'getWorldTransformMatrix';
type Placed = GameObject &
  Partial<Pick<Phaser.GameObjects.Image, Size | Place> & { getBounds(): Rectangle }>;
export type Point = { x: number; y: number };

const { Rectangle, Circle } = Phaser.Geom;

/** An object, and then the containers that it is in, from the inside out. */
export function withParents(object: GameObject): GameObject[] {
  return object.parentContainer ? [object, ...withParents(object.parentContainer)] : [object];
}

/** Whether it is there to be seen, and takes clicks if it ever does. */
export const isAvailable = (object: GameObject): boolean =>
  Boolean(object.scene) &&
  object.input?.enabled !== false &&
  withParents(object).every((it: Placed) => it.active && it.visible !== false);

/** The box round an object's hit area or its picture, where it shows in the world whatever its scroll factor. */
export function boundsOf(object: Placed): Rectangle {
  const area = localAreaOf(object);
  const matrix = object.getWorldTransformMatrix?.();
  const corners = (box: Rectangle): Point[] =>
    [box.left, box.right].flatMap((x) =>
      [box.top, box.bottom].map((y) => matrix!.transformPoint(x, y)),
    );
  const bounds = area
    ? Rectangle.FromPoints(corners(area) as Phaser.Math.Vector2[])
    : (object.getBounds?.() ?? new Rectangle(matrix?.tx, matrix?.ty));

  const { scrollFactorX = 1, scrollFactorY = 1 } = withParents(object).at(-1) as Placed;
  const { scrollX, scrollY } = object.scene.cameras.main;
  return Rectangle.Offset(bounds, scrollX * (1 - scrollFactorX), scrollY * (1 - scrollFactorY));
}

/** A container's `getBounds` by its own size, whatever it holds. */
export function boundsBySize(
  container: Phaser.GameObjects.Container,
  output = new Rectangle(),
): Rectangle {
  const { width, height } = container;
  const matrix = container.getWorldTransformMatrix();
  const corners = [-width / 2, width / 2].flatMap((x) =>
    [-height / 2, height / 2].map((y) => matrix.transformPoint(x, y)),
  );
  return Rectangle.FromPoints(corners as Phaser.Math.Vector2[], output);
}

function localAreaOf(object: Placed): Rectangle | undefined {
  const { input, width, height, displayOriginX = 0, displayOriginY = 0 } = object;
  const isSized = object instanceof Phaser.GameObjects.Container && width! > 0;
  const shape: unknown = isSized ? new Rectangle(0, 0, width, height) : input?.hitArea;
  const box = shape instanceof Circle ? Circle.GetBounds(shape) : shape;
  if (!(box instanceof Rectangle)) return undefined;
  return new Rectangle(box.x - displayOriginX, box.y - displayOriginY, box.width, box.height);
}

export const centreOf = ({ centerX, centerY }: Rectangle): Point => ({ x: centerX, y: centerY });

/** Where a point of the world is on the canvas, in its pixels. */
export function onCanvas(camera: Phaser.Cameras.Scene2D.Camera, place: Point): Point {
  // Three points of the canvas give its map to the world, which is solved the other way.
  const origin = camera.getWorldPoint(0, 0);
  const across = camera.getWorldPoint(1, 0).subtract(origin);
  const down = camera.getWorldPoint(0, 1).subtract(origin);
  const away = origin.negate().add(place);
  return { x: away.cross(down) / across.cross(down), y: across.cross(away) / across.cross(down) };
}

/** The box round an object on the canvas, in its pixels. */
export function boxOnCanvas(object: GameObject): Rectangle {
  const { left, top, right, bottom } = boundsOf(object);
  const camera = object.scene.cameras.main;
  const [from, to] = [
    onCanvas(camera, { x: left, y: top }),
    onCanvas(camera, { x: right, y: bottom }),
  ];
  return Rectangle.FromXY(from.x, from.y, to.x, to.y);
}

/** Where a pointer is in an object's own coordinates, which have 0, 0 at its origin. */
export function pointerIn(object: Phaser.GameObjects.Container, pointer: Point): Point {
  const camera = object.scene.cameras.main;
  const { scrollFactorX = 1, scrollFactorY = 1 } = withParents(object).at(-1) as Placed;
  const { x, y } = camera.getWorldPoint(pointer.x, pointer.y);
  return object
    .getWorldTransformMatrix()
    .applyInverse(
      x - camera.scrollX * (1 - scrollFactorX),
      y - camera.scrollY * (1 - scrollFactorY),
    );
}
