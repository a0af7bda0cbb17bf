import Phaser from 'phaser';
import { listen, type FixedStepScene, type World } from '../../engine/loop';
import { engine } from '../../engine/patches';
import type { LevelObject, Point } from '../levels';

type Thing = Phaser.GameObjects.GameObject;
type Area = Pick<LevelObject, 'x' | 'y' | 'width' | 'height'> &
  Partial<Pick<LevelObject, 'shape' | 'angle' | 'points' | 'name'>>;

const { Intersects, Line, Polygon, Rectangle } = Phaser.Geom;

const ELLIPSE_SIDES = 32;
/** Pixels. A body that only rests against the shape is not in it. */
const CONTACT = 0.01;

/** An object's shape, with no picture. It emits 'enter' and 'leave' with each sprite that does. */
export class Trigger extends Phaser.GameObjects.Zone {
  /** A tile object goes on being drawn. */
  static readonly keepsPicture = true;

  declare scene: World;
  private inside = new Set<Thing>();
  private readonly polygon: Phaser.Geom.Polygon;
  private readonly box: Phaser.Geom.Rectangle;
  private readonly sides: Phaser.Geom.Line[];

  constructor(
    scene: FixedStepScene,
    private readonly area: Area,
  ) {
    super(scene, area.x, area.y, area.width, area.height);
    const points = outlineOf(area);
    this.polygon = new Polygon(area.shape === 'polyline' ? [] : points);
    this.box = Rectangle.FromPoints(points);
    this.sides = points
      .map(({ x, y }, n) => new Line(points.at(n - 1)!.x, points.at(n - 1)!.y, x, y))
      .slice(Number(area.shape === 'polyline'));
    scene.add.existing(this.setName(area.name ?? ''));
    listen(scene, scene.events, Phaser.Scenes.Events.POST_UPDATE, () => this.active && this.look());
  }

  has(who: Thing): boolean {
    return this.inside.has(who);
  }

  protected onEnter?(who: Thing): void;
  /** Also for one that has been destroyed, or whose body has been disabled. */
  protected onLeave?(who: Thing): void;

  private look(): void {
    const before = this.inside;
    const bodies = engine
      .listOf(this.scene.physics.world.bodies)
      .filter((body) => body.enable && body.gameObject && this.holds(body));
    if (bodies.length + before.size === 0) return;
    const now = (this.inside = new Set(bodies.map(({ gameObject }) => gameObject)));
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

  private holds(body: Phaser.Physics.Arcade.Body): boolean {
    const { box, area } = this;
    const [x, y] = [body.x - (this.x - area.x), body.y - (this.y - area.y)];
    if (x > box.right || y > box.bottom || x + body.width < box.x || y + body.height < box.y)
      return false;
    const own = new Rectangle(x, y, body.width, body.height);
    Rectangle.Inflate(own, -CONTACT, -CONTACT);
    return (
      this.polygon.contains(own.centerX, own.centerY) ||
      this.sides.some((side) => Intersects.LineToRectangle(side, own))
    );
  }
}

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
