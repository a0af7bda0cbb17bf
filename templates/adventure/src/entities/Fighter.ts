import Phaser from 'phaser';
import { Entity, flash, squash, type Point } from 'tickstart';
import { METER } from '../config';
import { blow } from '../feel';

/** What a blow throws back. */
export class Fighter extends Entity {
  private struckMs = -Infinity;

  protected get sinceStruckMs(): number {
    return this.scene.time.now - this.struckMs;
  }

  protected get isReeling(): boolean {
    return this.sinceStruckMs < blow.knockMs;
  }

  protected knockBack(from: Point): void {
    this.struckMs = this.scene.time.now;
    const away = Phaser.Math.Angle.BetweenPoints(from, this);
    this.body.velocity.setToPolar(away, blow.knockSpeed * METER);
    this.scene.loop.freeze(blow.freezeMs);
    flash(this);
    squash(this, { from: 'feet' });
  }
}
