import Phaser from 'phaser';
import { Entity, type Point } from 'tickstart';
import { METER } from '../config';

const KNOCK_SPEED = 9 * METER; // per second
const KNOCK_MS = 160;

/** What a blow throws back. */
export class Fighter extends Entity {
  private struckMs = -Infinity;

  protected get sinceStruckMs(): number {
    return this.scene.time.now - this.struckMs;
  }

  protected get isReeling(): boolean {
    return this.sinceStruckMs < KNOCK_MS;
  }

  protected knockBack(from: Point): void {
    this.struckMs = this.scene.time.now;
    this.body.velocity.setToPolar(Phaser.Math.Angle.BetweenPoints(from, this), KNOCK_SPEED);
    this.scene.loop.freeze(50);
  }
}
