import Phaser from 'phaser';
import { burst, Entity, theme, type World } from 'tickstart';
import { METER } from '../config';
import { isWall, solidAt } from './obstacles';
import type { Turret } from './Turret';

const SPEED = 7 * METER; // per second
const BAT_REACH = 0.95 * METER;

/** Deadly, unless a spin bats it back to its turret. */
export class Shot extends Entity {
  private batted = false;
  private readonly turret: Turret;

  constructor(scene: World, turret: Turret) {
    super(scene, turret, 'shot', 0.5);
    this.turret = turret;
    this.setRound(0.6).setTint(theme.color.danger).body.velocity.setToPolar(turret.rotation, SPEED);
    scene.children.moveBelow(this, turret);
  }

  update(): void {
    const { scene, turret } = this;
    const { player } = scene;
    const inReach = player.active && Phaser.Math.Distance.BetweenPoints(this, player) < BAT_REACH;
    if (!this.batted && inReach && player.spinning) this.bat();
    if (!this.batted && this.touches(player)) scene.lose();

    const solid = solidAt(scene, this);
    if (solid === turret && !this.batted) return; // still in the barrel
    if (solid === turret) turret.explode();
    if (solid || isWall(scene, this)) {
      burst(scene, this, { color: this.tintTopLeft, count: 4 });
      this.destroy();
    }
  }

  private bat(): void {
    this.batted = true;
    this.setTint(theme.color.cool).body.velocity.negate();
    burst(this.scene, this, { color: theme.color.cool });
    this.scene.loop.freeze(50);
    this.scene.audio.play('bat');
  }
}
