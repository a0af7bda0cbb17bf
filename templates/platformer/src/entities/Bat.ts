import { animation, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';
import { Enemy } from './Enemy';
import { patrol } from './patrol';

const SPEED = 2 * METER; // per second

/** Flies along a polyline. */
export class Bat extends Enemy {
  protected readonly flat = 'bat/flat';

  constructor(scene: World, object: LevelObject) {
    super(scene, object, 'bat/fly/1', 1);
    this.setHitbox(0.7, 0.5).setSensor();
    this.play(animation('bat/fly'));
    patrol(this, object, SPEED, 'Sine.InOut');
  }
}
