import Phaser from 'phaser';
import { runOf, type FixedStepScene, type World } from '../../engine/loop';
import type { ImageKey } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import type { Point } from '../levels';

/**
 * A sprite with an Arcade body, for the things in a level. Extend it, and write an `update` method,
 * which is then called once a tick. Do not call that method yourself.
 */
export class Entity extends Phaser.Physics.Arcade.Sprite {
  /**
   * The scene that the entity is in. It has the type of your play scene, so its public fields are
   * at hand.
   */
  declare scene: World;
  /** The entity's Arcade body. That of a static entity has no velocity, whatever this type says. */
  declare body: Phaser.Physics.Arcade.Body;

  /**
   * Adds the entity to the scene, centred on `x` and `y`, and scales its image to be `size` metres
   * wide. With `isStatic`, the body never moves, has no velocity to set, and costs nothing each
   * tick.
   */
  constructor(
    scene: FixedStepScene,
    { x, y }: Point,
    image: ImageKey,
    size: number,
    isStatic = false,
  ) {
    super(scene, x, y, image);
    this.setScale((size * gameOptions.METER) / this.width);
    scene.add.existing(this);
    scene.physics.add.existing(this, isStatic);
    this.body.updateFromGameObject();
  }

  /**
   * Makes the body a box of `width` by `height` metres. Its middle is `down` metres below the
   * middle of the picture.
   */
  setHitbox(width: number, height: number, down = 0): this {
    // Arcade measures a static body in the world's pixels, and any other in its image's.
    const scales = hasStaticBody(this) ? [1, 1] : [this.scaleX, this.scaleY];
    const [x, y] = scales.map((scale) => gameOptions.METER / Math.abs(scale));
    const [left, top] = [this.displayWidth, this.displayHeight].map(
      (it) => it / gameOptions.METER / 2,
    );
    this.body.setSize(width * x, height * y, false);
    this.body.setOffset((left - width / 2) * x, (top - height / 2 + down) * y);
    return this.refreshBody();
  }

  /**
   * Makes the entity one that neither falls nor blocks, such as a coin or a sword. Move it by its
   * position, since Arcade skips its body. Colliders do not see it, so ask with `touches`.
   */
  setSensor(): this {
    sensors.set(this.disableBody(), { x: this.x, y: this.y });
    return this;
  }

  /**
   * Returns whether the bodies of two entities overlap. It needs no collider, and pushes nothing.
   * An entity whose body is disabled touches nothing, and neither does a sensor that is not active.
   */
  touches(other: Entity): boolean {
    const isThere = (it: Entity): boolean => (follow(it) ? it.active : !!it.body?.enable);
    return (
      isThere(this) && isThere(other) && this.scene.physics.world.intersects(this.body, other.body)
    );
  }

  /** Disables the body, as in Phaser. A sensor also stops being one, and so touches nothing. */
  disableBody(disableGameObject?: boolean, hideGameObject?: boolean): this {
    sensors.delete(this);
    return super.disableBody(disableGameObject, hideGameObject);
  }

  /**
   * Brings the body to where the picture is. Call it after you move a static entity. Unlike
   * Phaser's, it keeps the shape that `setHitbox` or `setRound` gave.
   */
  refreshBody(): this {
    const { body } = this;
    const isShaped = body.isCircle || body.offset.x !== 0 || body.offset.y !== 0;
    if (hasStaticBody(this) && isShaped) body.reset(this.x, this.y);
    else body.updateFromGameObject();
    return this;
  }

  /** Plays the animation and calls `update`. If you override it, call `super.preUpdate` too. */
  protected preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    // The end of an animation may have destroyed it.
    if (this.scene && !updatedByGroups(this.scene)?.has(this)) this.update(time, delta);
    follow(this);
  }

  /**
   * Makes the body a circle. `share` is its diameter as a share of the image's width, so 1 fills a
   * square image.
   */
  protected setRound(share: number): this {
    const width = hasStaticBody(this) ? this.displayWidth : this.width;
    const [radius, half] = [(width * share) / 2, width / 2];
    this.body.setCircle(radius, half - radius, half - radius);
    return this.refreshBody();
  }
}

/** Each sensor, and where it was when its hitbox was last placed. Kept here, so a subclass may use any name. */
const sensors = new WeakMap<Entity, Point>();

const hasStaticBody = ({ body }: Entity): boolean =>
  body.physicsType === Phaser.Physics.Arcade.STATIC_BODY;

/** Brings a sensor's hitbox to where it is now. Returns whether it is one. */
function follow(entity: Entity): boolean {
  const was = sensors.get(entity);
  if (!was || !entity.body || entity.body.enable) return false;
  if (!runOf(entity.scene).features.movingSensors) return true;
  const { x, y } = entity;
  // Phaser places a static body by a corner that turns with the picture.
  if (!hasStaticBody(entity) || x !== was.x || y !== was.y) entity.refreshBody();
  was.x = x;
  was.y = y;
  return true;
}

let known: { run?: object; tick?: number; scene?: object; members?: Set<object> } = {};

/** The members of groups with `runChildUpdate`, whose `update` Phaser calls itself. */
function updatedByGroups(scene: FixedStepScene): Set<object> | undefined {
  const { run } = scene.loop;
  if (known.scene !== scene || known.run !== run || known.tick !== run.tick) {
    const list: object[] = scene.sys.updateList.getActive();
    const groups = (list as Phaser.GameObjects.Group[]).filter(
      (it) => it.runChildUpdate && it.active,
    );
    const members = groups[0] && new Set(groups.flatMap((it) => it.getChildren()));
    known = { scene, run, tick: run.tick, members };
  }
  return known.members;
}
