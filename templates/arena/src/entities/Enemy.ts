import Phaser from 'phaser';
import { burst, flash, squash, tunable, type ImageKey } from 'tickstart';
import { METER } from '../config';
import type { GameScene } from '../scenes/GameScene';
import type { Strength } from '../waves';
import type { Bullet } from './Bullet';
import { Flyer } from './Flyer';
import type { Ship } from './Ship';

const feel = tunable('enemies', {
  knockback: 7, // metres a second, for a weight of 1
  easeMs: 180,
});

/** Where an enemy comes in, and how strong its wave is. */
export interface Arrival {
  scene: GameScene;
  place: Phaser.Types.Math.Vector2Like;
  strength: Strength;
}

/** What sets one kind apart. `size` is in metres, and `color` is that of its debris. */
export interface Traits {
  picture: ImageKey;
  color: number;
  size: number;
  health: number;
  points: number;
}

/** What all enemies share. A kind gives its traits, and says in `act` how it moves. */
export abstract class Enemy extends Flyer {
  readonly traits: Traits;
  health: number;
  protected readonly haste: number;
  private readonly weight: number;

  constructor({ scene, place, strength }: Arrival, traits: Traits) {
    super(scene, place, traits.picture, traits.size);
    this.traits = traits;
    this.health = Math.floor(traits.health * strength.health);
    this.haste = strength.speed;
    this.weight = traits.size ** 2 * Math.sqrt(strength.health);
    scene.enemies.add(this);
    this.setDepth(1).fitBody(0.62);
    squash(this, { x: 0.2, y: 0.2, ms: 300 });
  }

  /** Called every tick, with the nearest ship. */
  protected abstract act(ship: Ship, delta: number): void;

  update(_time: number, delta: number): void {
    const { physics, ships } = this.scene;
    this.act(physics.closest(this, ships) as Ship, delta);
  }

  takeHit({ shot, heading }: Bullet): void {
    this.health -= shot.damage;
    this.knockBack(heading, (feel.knockback * shot.damage) / this.weight);
    flash(this);
    this.throwDebris(4);
  }

  explode(): void {
    this.throwDebris(18);
    const size = this.traits.size * METER;
    burst(this.scene, this, { texture: 'spark', count: 6, size, speed: 4 * METER, ms: 350 });
    this.scene.audio.play('boom', 0.7);
    this.destroy();
  }

  /** `speed` is in metres a second, as it is in the first wave. */
  protected move(angle: number, speed: number): void {
    this.fly(angle, speed * this.haste, feel.easeMs);
  }

  private throwDebris(count: number): void {
    const { color, size } = this.traits;
    burst(this.scene, this, { color, count, speed: 7 * METER, size: 0.13 * size * METER });
  }
}
