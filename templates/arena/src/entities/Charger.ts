import Phaser from 'phaser';
import { tunable } from 'tickstart';
import { METER } from '../config';
import { Enemy, type Arrival } from './Enemy';
import type { Ship } from './Ship';

const feel = tunable('charger', {
  stalkSpeed: 1.2,
  chargeSpeed: 10,
  stalkMs: 1000,
  warnMs: 800,
  chargeMs: 700,
});

/** Creeps closer, stops to show where it will go, and then charges in a straight line. */
export class Charger extends Enemy {
  readonly lane: Phaser.GameObjects.Rectangle;
  private clockMs = 0;
  private heading = 0;

  constructor(arrival: Arrival) {
    super(arrival, { picture: 'charger', color: 0xff7a33, size: 1.3, health: 3, points: 20 });
    const reach = (feel.chargeSpeed * this.haste * feel.chargeMs) / 1000;
    this.lane = this.scene.add
      .rectangle(this.x, this.y, reach * METER, 0.8 * METER, this.traits.color, 0.25)
      .setOrigin(0, 0.5)
      .setVisible(false);
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.lane.destroy());
  }

  protected act(ship: Ship, delta: number): void {
    const { stalkMs, warnMs, chargeMs } = feel;
    this.clockMs = (this.clockMs + delta) % (stalkMs + warnMs + chargeMs);
    const isStalking = this.clockMs < stalkMs;
    const isWarning = !isStalking && this.clockMs < stalkMs + warnMs;

    if (isStalking) {
      this.heading = this.angleTo(ship);
      this.move(this.heading, feel.stalkSpeed);
    } else {
      this.move(this.heading, isWarning ? 0 : feel.chargeSpeed);
    }
    this.setRotation(this.heading);
    this.lane.setVisible(isWarning).copyPosition(this).setRotation(this.heading);
  }
}
