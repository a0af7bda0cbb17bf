import { animation, type LevelObject, type World } from 'tickstart';
import { METER } from '../config';
import { Enemy } from './Enemy';
import { patrol } from './patrol';

const SPEED = 1.5 * METER; // per second

/** Walks along a polyline. Draw that on the ground. */
export class Beetle extends Enemy {
  protected readonly flat = 'beetle/flat';

  constructor(scene: World, object: LevelObject) {
    super(scene, object, 'beetle/walk/1', 1);
    this.setOrigin(0.5, 1).setHitbox(0.7, 0.6, 0.2).setSensor();
    this.play({ key: animation('beetle/walk'), frameRate: 6 });
    patrol(this, object, SPEED, 'Linear');
  }
}
