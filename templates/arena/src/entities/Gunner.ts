import Phaser from 'phaser';
import { squash, tunable } from 'tickstart';
import { METER } from '../config';
import type { Bullet } from './Bullet';
import { Enemy, type Arrival } from './Enemy';
import type { Ship } from './Ship';

const feel = tunable('gunner', { speed: 1.1, range: 6, reloadMs: 1800, spitSpeed: 4 });

/** Large and slow. It comes within range, circles the ship, and spits at it. */
export class Gunner extends Enemy {
  private loadingMs = 0;

  constructor(arrival: Arrival) {
    super(arrival, { picture: 'gunner', color: 0xb06bff, size: 1.8, health: 6, points: 40 });
  }

  protected act(ship: Ship, delta: number): void {
    this.rotation = this.angleTo(ship);
    const isInRange = Phaser.Math.Distance.BetweenPoints(this, ship) < feel.range * METER;
    this.move(this.rotation + (isInRange ? Math.PI / 2 : 0), feel.speed);

    this.loadingMs += delta;
    if (this.loadingMs < feel.reloadMs) return;
    this.loadingMs = 0;
    const spit: Bullet = this.scene.spit.get();
    spit.fire(this, this.rotation, {
      picture: 'spit',
      speed: feel.spitSpeed,
      damage: 1,
      pierce: 0,
    });
    squash(this, { x: 0.7, y: 1.25 });
    this.scene.audio.play('spit', 0.5);
  }
}
