import { Entity, type Point, type World } from 'tickstart';
import { METER } from '../config';
import { journey } from '../journey';

const SPEED = 4 * METER; // per second
const STEP_MS = 120;

/** Waits beyond the room's east edge until the beacon is lit, and then trots to its place on the map. */
export class Sheep extends Entity {
  private readonly homeX: number;

  constructor(scene: World, home: Point) {
    super(scene, home, 'sheep', 1);
    this.setSensor();
    this.homeX = home.x;
    if (!journey.flags.lit) this.x = scene.level.bounds.right + METER + home.x / 4;
  }

  update(time: number, delta: number): void {
    const isWalking = Boolean(journey.flags.lit) && this.x > this.homeX;
    if (isWalking) this.x -= (SPEED * delta) / 1000;
    this.setFrame(isWalking ? Math.floor(time / STEP_MS) % 2 : 0);
  }
}
