import Phaser from 'phaser';
import { Entity, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';

const SPEED = 2.5 * METER; // per second, on average

/** Goes to and fro between the two ends of a polyline. */
export class Lift extends Entity {
  constructor(scene: World, object: LevelObject) {
    const [from = object, to = from] = object.points;
    super(scene, from, 'lift', 3);
    // A tween moves it, and Arcade works out its velocity to carry what stands on it.
    this.setDirectControl().setImmovable().body.setAllowGravity(false);
    Object.assign(this.body.checkCollision, { down: false, left: false, right: false });
    scene.tweens.add({
      targets: this,
      x: to.x,
      y: to.y,
      duration: (1000 * Phaser.Math.Distance.BetweenPoints(from, to)) / SPEED,
      ease: 'Sine.InOut',
      yoyo: true,
      repeat: -1,
    });
  }
}
