import Phaser from 'phaser';
import { image } from 'tickstart';
import { METER } from '../config';
import type { Bullet } from './Bullet';

const SPREAD = 0.14; // radians between the bullets of one shot

export class Ship extends Phaser.Physics.Arcade.Image {
  speed = 4 * METER; // per second
  reloadMs = 260;
  barrels = 1;
  private loadedAt = 0;
  private readonly player: number;

  constructor(scene: Phaser.Scene, x: number, y: number, player: number) {
    super(scene, x, y, player === 1 ? image('ship1') : image('ship2'));
    this.player = player;
    scene.add.existing(this);
    scene.physics.add.existing(this);
    this.setDisplaySize(0.9 * METER, 0.9 * METER).setCollideWorldBounds(true);
    this.setCircle(this.width / 4, this.width / 4, this.width / 4);
  }

  steer(bullets: Phaser.Physics.Arcade.Group): void {
    const { actions, time } = this.scene;
    const own = actions.player(this.player);
    const move = own.direction('left', 'right', 'up', 'down');
    this.setVelocity(move.x * this.speed, move.y * this.speed);

    // The right stick, the second thumb or four keys; or, for the first player, the mouse.
    const aim = own.direction('fireLeft', 'fireRight', 'fireUp', 'fireDown');
    if (this.player === 1 && actions.pointer.buttons) aim.copy(actions.pointer).subtract(this);
    if (aim.length() === 0) return;
    this.rotation = aim.angle();

    if (time.now < this.loadedAt) return;
    this.loadedAt = time.now + this.reloadMs;
    this.scene.audio.play('shoot');
    for (let i = 0; i < this.barrels; i++) {
      const bullet: Bullet = bullets.get();
      bullet.fire(this.x, this.y, this.rotation + (i - (this.barrels - 1) / 2) * SPREAD);
    }
  }
}
