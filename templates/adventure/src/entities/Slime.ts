import { animation, canSee, chase, image, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { Fighter } from './Fighter';

const SPEED = 2 * METER; // per second
const SIGHT = 5 * METER;

/** Waits until it sees the player, and then follows them round any wall. */
export class Slime extends Fighter {
  private health = 2;
  private isAwake = false;

  constructor(scene: World, at: Point) {
    super(scene, at, 'slime', 1);
    this.setHitbox(0.7, 0.6, 0.15).setCollideWorldBounds().play(animation('slime/idle'));
  }

  update(): void {
    const { level, player, fixtures } = this.scene;
    if (this.isReeling) return;
    if (this.health <= 0) return this.burst();
    if (this.sinceStruckMs > 250 && this.touches(player.sword)) {
      this.health--;
      this.scene.audio.play('hit');
      return this.knockBack(player);
    }
    if (this.touches(player)) player.hurt(this);
    this.isAwake ||= this.body.center.distance(player) < SIGHT && canSee(level, this, player);
    if (!this.isAwake) return void this.setVelocity(0);
    chase(level, this, player, SPEED, { around: fixtures });
    this.play(animation('slime/hop'), true);
  }

  private burst(): void {
    const puff = this.scene.add.sprite(this.x, this.y, image('puff')).play(animation('puff/burst'));
    puff.once('animationcomplete', () => puff.destroy());
    this.scene.audio.play('pop');
    this.destroy();
  }
}
