import Phaser from 'phaser';
import { image, type ImageKey } from 'tickstart';
import { METER } from '../config';
import type { GameScene } from '../scenes/GameScene';

type Point = Phaser.Types.Math.Vector2Like;

/** A ship or an enemy. It takes a moment to change speed, so a blow sends it sliding. */
export class Flyer extends Phaser.Physics.Arcade.Image {
  declare scene: GameScene;
  declare body: Phaser.Physics.Arcade.Body;

  /** `size` is the width of the picture, in metres. */
  constructor(scene: GameScene, { x, y }: Point, picture: ImageKey, size: number) {
    super(scene, x, y, image(picture));
    scene.add.existing(this);
    scene.physics.add.existing(this);
    this.setDisplaySize(size * METER, size * METER);
  }

  /** `speed` is in metres a second. */
  knockBack(angle: number, speed: number): void {
    this.body.velocity.setToPolar(angle, speed * METER);
  }

  angleTo(other: Point): number {
    return Phaser.Math.Angle.BetweenPoints(this, other);
  }

  /** Makes the body a circle, as wide as this share of the picture. */
  protected fitBody(share: number): void {
    const radius = (share * this.width) / 2;
    this.setCircle(radius, this.width / 2 - radius, this.height / 2 - radius);
  }

  /** Call it every tick. It brings the velocity most of the way to this one within `easeMs`. */
  protected fly(angle: number, speed: number, easeMs: number): void {
    const wanted = new Phaser.Math.Vector2().setToPolar(angle, speed * METER);
    const tickMs = 1000 / this.scene.loop.rate;
    this.body.velocity.lerp(wanted, Math.min(1, tickMs / easeMs));
  }
}
