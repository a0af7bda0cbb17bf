import {
  animation,
  burst,
  canSee,
  chase,
  floatText,
  shake,
  type Point,
  type World,
} from 'tickstart';
import { METER } from '../config';
import { slime } from '../feel';
import { Fighter } from './Fighter';

const COLORS = [0xc58ae6, 0x8d55b8];

/** Waits until it sees the player, and then follows them round any wall. */
export class Slime extends Fighter {
  private hits = 0;
  private isAwake = false;

  constructor(scene: World, at: Point) {
    super(scene, at, 'slime', 1);
    this.setHitbox(0.7, 0.6, 0.15).setCollideWorldBounds().play(animation('slime/idle'));
  }

  update(): void {
    const { level, player, fixtures } = this.scene;
    if (this.isReeling) return;
    if (this.hits >= slime.health) return this.pop();
    if (this.sinceStruckMs > 250 && this.touches(player.sword)) {
      this.hits++;
      burst(this.scene, this, { color: COLORS, count: 5 });
      this.scene.audio.play('hit');
      return this.knockBack(player);
    }
    if (this.touches(player)) player.hurt(this);
    if (!this.isAwake) this.watch();
    if (!this.isAwake) return void this.setVelocity(0);
    chase(level, this, player, slime.speed * METER, { around: fixtures });
    this.play(animation('slime/hop'), true);
  }

  private watch(): void {
    const { level, player } = this.scene;
    const isNear = this.body.center.distance(player) < slime.sight * METER;
    this.isAwake = isNear && canSee(level, this, player);
    if (this.isAwake) floatText(this.scene, this, '!');
  }

  private pop(): void {
    burst(this.scene, this, { color: COLORS, count: 20, size: 5, gravity: 10 * METER });
    shake(this.scene, { pixels: 1 });
    this.scene.audio.play('pop');
    this.destroy();
  }
}
