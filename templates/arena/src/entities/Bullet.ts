import Phaser from 'phaser';
import { image } from 'tickstart';
import { METER } from '../config';

const SPEED = 14 * METER; // per second

/** Pooled: a spent bullet is switched off, and its group hands it out again. */
export class Bullet extends Phaser.Physics.Arcade.Image {
  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, image('bullet'));
    this.setDisplaySize(0.3 * METER, 0.3 * METER);
  }

  fire(x: number, y: number, angle: number): void {
    this.enableBody(true, x, y, true, true);
    this.setVelocity(Math.cos(angle) * SPEED, Math.sin(angle) * SPEED);
  }

  update(): void {
    if (!this.scene.physics.world.bounds.contains(this.x, this.y)) this.disableBody(true, true);
  }
}
