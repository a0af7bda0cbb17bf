import Phaser from 'phaser';
import { addText, burst, flash, image, outline, squash, t, theme, tunable } from 'tickstart';
import { METER } from '../config';
import type { Player } from '../players';
import type { GameScene } from '../scenes/GameScene';
import type { Upgrade } from '../upgrades';
import type { Bullet } from './Bullet';
import { Flyer } from './Flyer';

/** Speeds are in metres a second. */
const feel = tunable('ship', {
  speed: 5,
  easeMs: 80,
  reloadMs: 220,
  bulletSpeed: 16,
  spread: 7, // degrees between the bullets of one shot
  safeMs: 2000,
});

const TURN_SPEED = 14; // radians a second

export class Ship extends Flyer {
  readonly player: Player;
  readonly upgrades: Upgrade[] = [];
  /** These are what upgrades change. */
  thrust = 1;
  fireRate = 1;
  barrels = 1;
  damage = 1;
  pierce = 0;

  /** With two players, it says whose ship this is. */
  readonly tag: Phaser.GameObjects.Text;
  readonly shield: Phaser.GameObjects.Image;
  private loadedAt = 0;
  private safeUntil = 0;

  constructor(scene: GameScene, place: Phaser.Types.Math.Vector2Like, player: Player) {
    super(scene, place, player.ship, 1.3);
    this.player = player;
    // The body is much smaller than the picture, so that a near miss is a miss.
    this.setAngle(-90).setDepth(2).setCollideWorldBounds(true).fitBody(0.34);
    this.shield = scene.add.image(0, 0, image('shield')).setDisplaySize(1.6 * METER, 1.6 * METER);
    this.tag = outline(addText(scene, 0, 0, t('P{{number}}', player), 'body', player.color))
      .setScale((0.4 * METER) / theme.size.body)
      .setDepth(2)
      .setVisible(scene.controls.players > 1);
    this.carryParts();
  }

  get isSafe(): boolean {
    return this.scene.time.now < this.safeUntil;
  }

  private get isLoaded(): boolean {
    return this.scene.time.now >= this.loadedAt;
  }

  update(): void {
    const { actions } = this.scene;
    const own = actions.player(this.player.number);
    const move = own.direction('left', 'right', 'up', 'down');
    this.fly(move.angle(), move.length() * feel.speed * this.thrust, feel.easeMs);

    // The right stick, the second thumb or four keys; or, for the first player, the mouse.
    const aim = own.direction('fireLeft', 'fireRight', 'fireUp', 'fireDown');
    if (this.player.number === 1 && actions.pointer.buttons) {
      aim.copy(actions.pointer).subtract(this);
    }
    if (aim.length() > 0) this.setRotation(aim.angle()).fire();
    else if (move.length() > 0 && this.isLoaded) this.turnTo(move.angle());
    this.carryParts();
  }

  /** After a hit, nothing can hurt it for a moment. */
  takeHit(angle: number): void {
    this.safeUntil = this.scene.time.now + feel.safeMs;
    this.knockBack(angle, 14);
    flash(this);
  }

  explode(): void {
    this.disableBody(true, true);
    this.shield.destroy();
    this.tag.destroy();
    const { scene, player } = this;
    const debris = { color: [player.color, 0xffffff], count: 60, size: 0.2 * METER };
    burst(scene, this, { ...debris, speed: 14 * METER, ms: 750 });
    burst(scene, this, {
      texture: 'spark',
      count: 24,
      size: 1.6 * METER,
      speed: 7 * METER,
      ms: 750,
    });
  }

  take(upgrade: Upgrade): void {
    this.upgrades.push(upgrade);
    upgrade.apply(this);
  }

  levelOf(upgrade: Upgrade): number {
    return this.upgrades.filter((taken) => taken === upgrade).length;
  }

  private turnTo(angle: number): void {
    const step = TURN_SPEED / this.scene.loop.rate;
    this.rotation = Phaser.Math.Angle.RotateTo(this.rotation, angle, step);
  }

  private fire(): void {
    if (!this.isLoaded) return;
    const { time, audio, bullets } = this.scene;
    this.loadedAt = time.now + feel.reloadMs / this.fireRate;
    const { damage, pierce } = this;
    const shot = { picture: this.player.bullet, speed: feel.bulletSpeed, damage, pierce };
    for (let barrel = 0; barrel < this.barrels; barrel++) {
      const turn = Phaser.Math.DegToRad(feel.spread) * (barrel - (this.barrels - 1) / 2);
      const bullet: Bullet = bullets.get();
      bullet.fire(this, this.rotation + turn, shot);
    }
    squash(this, { x: 0.85, y: 1.1, ms: 120 });
    audio.play('shoot', 0.3);
  }

  private carryParts(): void {
    // The shield fades in its last half second, to warn that it is going.
    const strength = Phaser.Math.Clamp((this.safeUntil - this.scene.time.now) / 500, 0, 1);
    this.shield.copyPosition(this).setAlpha(strength);
    this.tag.setPosition(this.x, this.y + 0.9 * METER);
  }
}
