import Phaser from 'phaser';
import { interactiveObjects } from '../../../engine/patches';
import { isInLine, nearest } from './nearest';
import { boundsOf, centreOf, isAvailable, type Point } from './places';
import { keysPointer, press } from './pointing';

type GameObject = Phaser.GameObjects.GameObject;
type Rectangle = Phaser.Geom.Rectangle;
type Draggable = GameObject & Point;

/** A drag by keys or pad. It sends the events of a drag by the mouse, from drop zone to drop zone. */
export class Carry {
  /** The drop zone that it is over. */
  zone?: GameObject;
  /** That zone's box, or else the box that the object had as it was picked up, moved as far as it has come. */
  bounds: Rectangle;

  private readonly scene: Phaser.Scene;
  private readonly home: Rectangle;
  private readonly start: Point;
  private readonly pointer: Phaser.Input.Pointer;

  /** With a `stride`, it moves that far at a time, whatever zones there are. */
  constructor(
    readonly object: Draggable,
    private readonly stride?: number,
  ) {
    this.scene = object.scene;
    this.bounds = this.home = boundsOf(object);
    this.start = { x: object.x, y: object.y };
    this.pointer = keysPointer(this.scene, centreOf(this.home));
    const { worldX, worldY } = this.pointer;
    const grip = { dragX: worldX - object.x, dragY: worldY - object.y };
    Object.assign(object.input!, grip, {
      dragState: 2,
      dragStartX: object.x,
      dragStartY: object.y,
    });
    this.send('dragstart', [grip.dragX, grip.dragY], []);
    press(object, 'down', this.pointer);
  }

  /** Returns whether it has moved. */
  step(direction: Point): boolean {
    const zones = interactiveObjects(this.scene.input).filter(
      (it) => it.input?.dropZone && it !== this.object && isAvailable(it),
    );
    if (this.stride !== undefined || zones.length === 0) return this.stepFreely(direction, zones);

    // Its own place is a stop too, so that it can be put back, but an arrow along the board's edge must not do that.
    const stops = isInLine(this.bounds, this.home, direction) ? [...zones, this.object] : zones;
    const boundsOfStop = (stop: GameObject): Rectangle =>
      stop === this.object ? this.home : boundsOf(stop);
    const stop = nearest(this.bounds, stops, boundsOfStop, direction);
    if (stop) this.moveTo(boundsOfStop(stop), stop === this.object ? undefined : stop);
    return stop !== undefined;
  }

  drop(): void {
    const { object, zone, pointer } = this;
    const { input } = object;
    if (!input) return;
    Object.assign(input, { dragState: 0, target: null });
    if (zone) this.send('drop', [zone]);
    this.send('dragend', [input.dragX, input.dragY, Boolean(zone)], [Boolean(zone)]);
    // A mouse that lets go of what it carries is still over it, so a click and a drag end alike.
    if (object.scene) press(object, 'up', pointer);
  }

  /** Takes it back to where it was picked up, and lets go. It is no click. */
  cancel(): void {
    const { input } = this.object;
    if (!input) return;
    this.moveTo(this.home, undefined);
    input.dragState = 0;
    this.send('dragend', [input.dragX, input.dragY, false], [false]);
  }

  private stepFreely(direction: Point, zones: GameObject[]): boolean {
    const { bounds, stride } = this;
    const next = Phaser.Geom.Rectangle.Clone(bounds);
    next.x += direction.x * (stride ?? bounds.width);
    next.y += direction.y * (stride ?? bounds.height);
    const { centerX, centerY } = next;
    if (!this.scene.cameras.main.worldView.contains(centerX, centerY)) return false;
    this.moveTo(
      next,
      zones.findLast((zone) => boundsOf(zone).contains(centerX, centerY)),
    );
    return true;
  }

  private moveTo(bounds: Rectangle, zone: GameObject | undefined): void {
    const { object, pointer, home, start, zone: before } = this;
    const { x, y, worldX, worldY } = keysPointer(this.scene, centreOf(bounds));
    Object.assign(pointer, { x, y, worldX, worldY });
    Object.assign(this, { bounds, zone });
    if (before && before !== zone) this.send('dragleave', [before]);
    if (object.input) object.input.target = zone ?? null;
    if (zone) this.send(zone === before ? 'dragover' : 'dragenter', [zone]);

    const parent = object.parentContainer?.getWorldTransformMatrix();
    const [from, to] = [home, bounds]
      .map(centreOf)
      .map((it) => parent?.applyInverse(it.x, it.y) ?? it);
    this.send('drag', [start.x + to.x - from.x, start.y + to.y - from.y]);
  }

  /** Phaser gives the object's listeners and the scene's slightly different arguments. */
  private send(event: string, forObject: unknown[], forScene = forObject): void {
    const { object, pointer } = this;
    if (!object.scene) return;
    object.emit(event, pointer, ...forObject);
    this.scene.input.emit(event, pointer, object, ...forScene);
  }
}
