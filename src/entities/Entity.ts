import Phaser from 'phaser';
import { METER } from '../config';
import type { ImageKey } from '../systems/assets';
import type { World } from './World';

export type Point = { x: number; y: number };

/** A sprite with an Arcade body, `size` metres across, whose `update` runs once a tick. */
export class Entity extends Phaser.Physics.Arcade.Sprite {
  declare scene: World;
  declare body: Phaser.Physics.Arcade.Body;

  constructor(scene: World, { x, y }: Point, image: ImageKey, size: number) {
    super(scene, x, y, image);
    this.setScale((size * METER) / this.width);
    scene.add.existing(this);
    scene.physics.add.existing(this);
    this.body.updateFromGameObject();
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

  protected touches(other: Entity): boolean {
    return other.body.enable && this.scene.physics.world.intersects(this.body, other.body);
  }
}
