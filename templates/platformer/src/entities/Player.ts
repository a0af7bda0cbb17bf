import Phaser from 'phaser';
import { animation, dropThrough, Entity, squash, tilesTouching } from 'tickstart';
import type { Point, World } from 'tickstart';
import { METER } from '../config';
import { feel } from '../feel';
import { dust } from './dust';

/** A fall that is slower than this, such as a step down a slope, ends with no thud. */
const HARD_LANDING = 6 * METER; // per second
const STRIDE_MS = 200;

export class Player extends Entity {
  private climbing = false;
  private jumpPressedMs = -Infinity;
  private onGroundMs = -Infinity;
  private strideMs = -Infinity;
  private fallSpeed = 0;

  constructor(scene: World, start: Point) {
    super(scene, start, 'hero/idle/1', 1);
    this.body.setSize(6, 14).setOffset(5, 2);
    this.setCollideWorldBounds().setDepth(1);
  }

  update(time: number, delta: number): void {
    const { actions, level } = this.scene;
    const x = actions.strength('right') - actions.strength('left');
    const y = Number(actions.held('down')) - Number(actions.held('up'));
    this.setGravityY(feel.gravity * METER);
    if (y > 0) dropThrough(this);
    this.land();
    this.climb(y);
    this.run(x, delta);
    this.jump(time);
    this.animate(x, y);
    this.kickUpDust(time);
    if (tilesTouching(level, this, 'spikes').length > 0) this.scene.lose();
  }

  /** Leaves the ground, a ladder or an enemy's back. */
  spring(): void {
    this.jumpPressedMs = this.onGroundMs = -Infinity;
    this.climbing = false;
    this.setVelocityY(-feel.jumpSpeed * METER);
    squash(this, { x: 0.7, y: 1.3 });
  }

  private land(): void {
    const { blocked, velocity } = this.body;
    if (blocked.down && this.fallSpeed > HARD_LANDING) {
      squash(this, { x: 1.4, y: 0.6, from: 'feet' });
      dust(this, 8);
      this.scene.audio.play('land', 0.4);
    }
    this.fallSpeed = velocity.y;
  }

  private climb(y: number): void {
    const { body } = this;
    const atLadder = tilesTouching(this.scene.level, this, 'ladder').length > 0;
    if (y !== 0 && body.velocity.y >= 0) this.climbing = true;
    if (!atLadder || (body.blocked.down && y >= 0)) this.climbing = false;
    body.setAllowGravity(!this.climbing);
    if (this.climbing) this.setVelocityY(y * feel.climbSpeed * METER);
  }

  private run(x: number, delta: number): void {
    const { actions } = this.scene;
    const { velocity } = this.body;
    // No stick is pushed quite straight, so only one that is more across than along leaves a ladder.
    const along = Math.max(actions.strength('up'), actions.strength('down'));
    if (this.climbing && Math.abs(x) < along) {
      velocity.x = 0;
      return;
    }
    const wanted = x * feel.runSpeed * METER;
    const step = (feel.acceleration * METER * delta) / 1000;
    velocity.x = Phaser.Math.Clamp(wanted, velocity.x - step, velocity.x + step);
    if (x !== 0) this.setFlipX(x < 0);
  }

  private jump(time: number): void {
    const { actions, audio } = this.scene;
    const { blocked, velocity } = this.body;
    if (blocked.down || this.climbing) this.onGroundMs = time;
    if (actions.pressed('jump')) this.jumpPressedMs = time;

    if (time - this.jumpPressedMs <= feel.bufferMs && time - this.onGroundMs <= feel.coyoteMs) {
      this.spring();
      dust(this, 5);
      audio.play('jump', 0.5);
    }
    // Letting go early makes a lower jump.
    if (!actions.held('jump')) velocity.y = Math.max(velocity.y, (-feel.jumpSpeed * METER) / 2);
  }

  private animate(x: number, y: number): void {
    if (this.climbing) this.play(animation('hero/climb'), true);
    else if (!this.body.blocked.down) this.play(animation('hero/jump'), true);
    else if (x !== 0) this.play(animation('hero/run'), true);
    else this.play({ key: animation('hero/idle'), frameRate: 2 }, true);
    this.anims.timeScale = this.climbing && y === 0 ? 0 : 1;
  }

  private kickUpDust(time: number): void {
    const { blocked, velocity } = this.body;
    const isRunning = blocked.down && Math.abs(velocity.x) > (feel.runSpeed * METER) / 2;
    if (!isRunning || time - this.strideMs < STRIDE_MS) return;
    this.strideMs = time;
    dust(this, 2);
  }
}
