import Phaser from 'phaser';
import { METER } from '../config';
import type { ImageKey } from '../systems/assets';
import type { World } from './World';

export type Point = { x: number; y: number };

/** A sprite with an Arcade body, `size` metres across, whose `update` runs once a tick. */
export class Entity extends Phaser.Physics.Arcade.Sprite {
  declare scene: World;
  declare body: Phaser.Physics.Arcade.Body;
  private readonly ownUpdate = this.update;
  private lastTick = -1;

  /** A static body never moves, and costs nothing each tick. It has no velocity to set. */
  constructor(scene: World, { x, y }: Point, image: ImageKey, size: number, isStatic = false) {
    super(scene, x, y, image);
    this.setScale((size * METER) / this.width);
    scene.add.existing(this);
    scene.physics.add.existing(this, isStatic);
    this.body.updateFromGameObject();
    this.update = this.updateOnce;
  }

  protected preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    if (this.scene) this.update(time, delta); // the end of an animation may have destroyed it
  }

  /** Makes the body a circle, with a share of the image's width. */
  protected setRound(share: number): this {
    const [radius, half] = [(this.width * share) / 2, this.width / 2];
    this.body.setCircle(radius, half - radius, half - radius).updateFromGameObject();
    return this;
  }

  /** For what has no velocity and blocks nothing. Arcade skips its body; `touches` still works. */
  protected setSensor(): this {
    return this.disableBody();
  }

  protected touches(other: Entity): boolean {
    return other.body.enable && this.scene.physics.world.intersects(this.body, other.body);
  }

  /** A group with runChildUpdate calls `update` as well. The first call of each tick counts. */
  private updateOnce(time: number, delta: number): void {
    if (this.lastTick === this.scene.loop.tick) return;
    this.lastTick = this.scene.loop.tick;
    this.ownUpdate(time, delta);
  }
}
