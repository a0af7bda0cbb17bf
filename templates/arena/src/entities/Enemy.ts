import Phaser from 'phaser';
import { image } from 'tickstart';
import { METER } from '../config';

/** Comes in from beyond the edge. A tougher one is larger and slower. */
export class Enemy extends Phaser.Physics.Arcade.Image {
  health: number;
  private readonly speed: number;

  constructor(scene: Phaser.Scene, wave: number) {
    const outside = Phaser.Geom.Rectangle.Clone(scene.physics.world.bounds);
    const { x, y } = Phaser.Geom.Rectangle.Inflate(outside, METER, METER).getPoint(Math.random());
    super(scene, x, y, image('enemy'));
    scene.add.existing(this);
    scene.physics.add.existing(this);

    this.health = Phaser.Math.Between(1, Math.ceil(wave / 2));
    this.speed = (1.2 + (0.25 * wave) / this.health) * METER;
    const size = Math.min(0.6 + 0.15 * this.health, 2) * METER;
    this.setDisplaySize(size, size).setCircle(this.width / 2);
  }

  chase(ships: Phaser.GameObjects.GameObject[]): void {
    const { physics } = this.scene;
    this.rotation = physics.moveToObject(this, physics.closest(this, ships)!, this.speed);
  }
}
