import { Entity, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';
import { patrol } from './patrol';

const SPEED = 2.5 * METER; // per second

/** Carries the player along a polyline. */
export class Lift extends Entity {
  constructor(scene: World, object: LevelObject) {
    super(scene, object, 'lift', 3);
    patrol(this, object, SPEED, 'Sine.InOut');
    // A tween moves it, and Arcade works out its velocity to carry what stands on it.
    this.setDirectControl().setImmovable();
    Object.assign(this.body.checkCollision, { down: false, left: false, right: false });
  }
}
