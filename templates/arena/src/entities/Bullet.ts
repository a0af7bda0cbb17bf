import Phaser from 'phaser';
import { image, type ImageKey } from 'tickstart';
import { METER } from '../config';
import { ARENA } from './arena';

export interface Shot {
  picture: ImageKey;
  /** In metres a second. */
  speed: number;
  damage: number;
  /** How many enemies it goes through before one stops it. */
  pierce: number;
}

/** A ship's or a gunner's. It is pooled: a spent one is switched off, and its group hands it out again. */
export class Bullet extends Phaser.Physics.Arcade.Image {
  shot!: Shot;
  /** The way that it flies, in radians. */
  heading = 0;
  private readonly struck = new Set<object>();

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, image('bullet1'));
  }

  fire({ x, y }: Phaser.Types.Math.Vector2Like, angle: number, shot: Shot): void {
    this.shot = shot;
    this.heading = angle;
    this.struck.clear();
    const size = (0.5 + 0.15 * shot.damage) * METER;
    this.setTexture(image(shot.picture)).setDisplaySize(size, size).setRotation(angle);
    this.setCircle(this.width / 4, this.width / 4, this.height / 4);
    this.enableBody(true, x, y, true, true);
    this.body!.velocity.setToPolar(angle, shot.speed * METER);
  }

  /** Returns whether this is a new hit. A bullet that pierces overlaps one enemy for several ticks. */
  strike(target: object): boolean {
    if (!this.active || this.struck.has(target)) return false;
    this.struck.add(target);
    if (this.struck.size > this.shot.pierce) this.spend();
    return true;
  }

  spend(): void {
    this.disableBody(true, true);
  }

  update(): void {
    if (!ARENA.contains(this.x, this.y)) this.spend();
  }
}
