import { Entity, type Point, type World } from 'tickstart';
import { METER } from '../config';

const SPEED = 5 * METER; // per second

export class Player extends Entity {
  constructor(scene: World, start: Point) {
    super(scene, start, 'player', 0.7);
    this.setName('player').setCollideWorldBounds().setDepth(1);
  }

  update(): void {
    const { x, y } = this.scene.actions.direction('left', 'right', 'up', 'down');
    this.setVelocity(x * SPEED, y * SPEED);
  }
}
