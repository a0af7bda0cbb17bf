import Phaser from 'phaser';
import { listen, runOf, type FixedStepScene, type World } from '../../engine/loop';
import { engine } from '../../engine/patches';
import { sweeps, type LevelObject, type Point } from '../levels';

type Thing = Phaser.GameObjects.GameObject;
type Body = Phaser.Physics.Arcade.Body;
type Area = Pick<LevelObject, 'x' | 'y' | 'width' | 'height'> &
  Partial<Pick<LevelObject, 'shape' | 'angle' | 'points' | 'name'>>;

const { Intersects, Line, Polygon, Rectangle } = Phaser.Geom;

const ELLIPSE_SIDES = 32;
/** Pixels. A body that only rests against the shape is not in it. */
const CONTACT = 0.01;
/** A slope or a push may take a body this many times as far as its velocity would. */
const DETOUR = 2;

/**
 * An area in the shape of a level's object, with no picture. It emits `'enter'` and `'leave'` with
 * each sprite that comes or goes, if the sprite's body is enabled and not static. A body whose
 * velocity takes it right across in one tick enters in that tick, and leaves in the next.
 *
 * A sprite that you put somewhere, with `setPosition`, `body.reset` or a tween, counts only where
 * it lands. A round body counts as the box around it.
 */
export class Trigger extends Phaser.GameObjects.Zone {
  /** A tile object that becomes a trigger goes on being drawn. */
  static readonly keepsPicture = true;

  /** The scene that the trigger is in, with the type of your play scene. */
  declare scene: World;
  // These are hidden with #, so that a subclass may use any name.
  readonly #area: Area;
  #inside = new Set<Thing>();
  /** Where each body that physics has moved near the trigger began this tick. */
  readonly #starts = new Map<Body, Point>();
  readonly #polygon: Phaser.Geom.Polygon;
  readonly #box: Phaser.Geom.Rectangle;
  readonly #sides: Phaser.Geom.Line[];

  /**
   * Adds the trigger to the scene. `area` is a `LevelObject`, or any `{ x, y, width, height }` in
   * world pixels, where `x` and `y` are its centre.
   */
  constructor(scene: FixedStepScene, area: Area) {
    super(scene, area.x, area.y, area.width, area.height);
    this.#area = area;
    const points = outlineOf(area);
    this.#polygon = new Polygon(area.shape === 'polyline' ? [] : points);
    this.#box = Rectangle.FromPoints(points);
    this.#sides = points
      .map(({ x, y }, n) => new Line(points.at(n - 1)!.x, points.at(n - 1)!.y, x, y))
      .slice(Number(area.shape === 'polyline'));
    scene.add.existing(this.setName(area.name ?? ''));
    listen(
      scene,
      scene.events,
      Phaser.Scenes.Events.POST_UPDATE,
      () => this.active && this.#look(),
    );
    if (!runOf(scene).features.sweptTriggers) return;
    const { WORLD_STEP } = Phaser.Physics.Arcade.Events;
    listen(scene, scene.physics.world, WORLD_STEP, () => this.#noteStarts());
  }

  /** @internal Whether a body would be in the trigger, with its top left corner at this point. */
  static holds(trigger: Trigger, body: Body, at: Point): boolean {
    return trigger.#holds(body, at);
  }

  /** Returns whether this sprite was in the area at the end of the last tick, or crossed it then. */
  has(who: Thing): boolean {
    return this.#inside.has(who);
  }

  /**
   * Define this in a subclass to act when a sprite comes in. It is called at the end of the tick.
   */
  protected onEnter?(who: Thing): void;
  /**
   * Define this in a subclass to act when a sprite goes out. It is also called for a sprite that is
   * destroyed in the area, or whose body is disabled there.
   */
  protected onLeave?(who: Thing): void;

  #look(): void {
    const before = this.#inside;
    const bodies = engine
      .listOf(this.scene.physics.world.bodies)
      .filter((body) => body.enable && body.gameObject)
      .filter((body) => this.#holds(body, body.position) || this.#wasCrossedBy(body));
    this.#starts.clear();
    if (bodies.length + before.size === 0) return;
    const now = (this.#inside = new Set(bodies.map(({ gameObject }) => gameObject)));
    for (const who of before) {
      if (now.has(who) || !this.active) continue;
      this.emit('leave', who);
      this.onLeave?.(who);
    }
    for (const who of now) {
      if (before.has(who) || !this.active) continue;
      this.emit('enter', who);
      this.onEnter?.(who);
    }
  }

  #noteStarts(): void {
    this.#starts.clear();
    for (const body of engine.listOf(this.scene.physics.world.bodies)) {
      if (body.enable && body.moves && this.#isNear(body, body.prev, reachOf(body))) {
        this.#starts.set(body, body.prev.clone());
      }
    }
  }

  /** Asked at the end of the tick, since a collision in `update` may still put a body back. */
  #wasCrossedBy(body: Body): boolean {
    const start = this.#starts.get(body);
    if (!start) return false;
    const wasReset = body.prev.x !== start.x || body.prev.y !== start.y;
    const distance = Math.max(Math.abs(body.x - start.x), Math.abs(body.y - start.y));
    if (wasReset || distance > reachOf(body)) return false; // a teleport
    if (this.#inside.has(body.gameObject) && this.#holds(body, start)) return false; // it is leaving
    const [from, to] = [start, body.position].map((at) =>
      Rectangle.GetCenter(this.#boxOf(body, at)),
    );
    return this.#sides.some((side) => sweeps([side.getPointA(), side.getPointB()], from, to, body));
  }

  #holds(body: Body, at: Point): boolean {
    if (!this.#isNear(body, at, 0)) return false;
    const own = this.#boxOf(body, at);
    return (
      this.#polygon.contains(own.centerX, own.centerY) ||
      this.#sides.some((side) => Intersects.LineToRectangle(side, own))
    );
  }

  #isNear({ width, height }: Body, at: Point, reach: number): boolean {
    const [box, area] = [this.#box, this.#area];
    const x = at.x - (this.x - area.x);
    const y = at.y - (this.y - area.y);
    return (
      x - reach <= box.right &&
      y - reach <= box.bottom &&
      x + width + reach >= box.x &&
      y + height + reach >= box.y
    );
  }

  /** The outline stays where the trigger was made, so the body's box is moved to match. */
  #boxOf({ width, height }: Body, at: Point): Phaser.Geom.Rectangle {
    const area = this.#area;
    const own = new Rectangle(at.x - (this.x - area.x), at.y - (this.y - area.y), width, height);
    return Rectangle.Inflate(own, -CONTACT, -CONTACT);
  }
}

/** The farthest that a body's last step can have taken it, on either axis. */
const reachOf = ({ newVelocity }: Body): number =>
  DETOUR * Math.max(Math.abs(newVelocity.x), Math.abs(newVelocity.y));

function outlineOf({ x, y, width, height, shape, angle = 0, points = [] }: Area): Point[] {
  if (points.length > 0) return points;
  const outline =
    shape === 'ellipse'
      ? new Phaser.Geom.Ellipse(x, y, width, height).getPoints(ELLIPSE_SIDES)
      : [0, 1, 3, 2].map((n) => ({
          x: x + ((n & 1) - 0.5) * width,
          y: y + ((n >> 1) - 0.5) * height,
        }));
  return outline.map((point) => Phaser.Math.RotateAround(point, x, y, Phaser.Math.DegToRad(angle)));
}
