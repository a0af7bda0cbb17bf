import { tunable } from 'tickstart';
import { Enemy, type Arrival } from './Enemy';
import type { Ship } from './Ship';

const feel = tunable('chaser', { speed: 1.9 });

/** Flies straight at the nearest ship. */
export class Chaser extends Enemy {
  constructor(arrival: Arrival) {
    super(arrival, { picture: 'chaser', color: 0xff4f7b, size: 1.15, health: 2, points: 10 });
  }

  protected act(ship: Ship): void {
    this.rotation = this.angleTo(ship);
    this.move(this.rotation, feel.speed);
  }
}
