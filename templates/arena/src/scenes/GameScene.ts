import Phaser from 'phaser';
import { FixedStepScene, image, reducedMotion, theme } from 'tickstart';
import { CANVAS, METER } from '../config';
import { Bullet } from '../entities/Bullet';
import { Enemy } from '../entities/Enemy';
import { Ship } from '../entities/Ship';
import { recordScore, type Result } from './ScoresScene';

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends FixedStepScene {
  ships: Ship[] = [];
  enemies!: Phaser.Physics.Arcade.Group;
  bullets!: Phaser.Physics.Arcade.Group;
  wave = 0;
  score = 0;
  lives = 0;
  /** Of this wave's enemies, counting those still to come. */
  private remaining = 0;
  private recorded: Result | undefined;
  private sparks!: Phaser.GameObjects.Particles.ParticleEmitter;

  get outcome(): string {
    return this.lives > 0 ? 'playing' : 'lost';
  }

  create({ players = 1 }: { players?: number }): void {
    const { width, height } = CANVAS;
    this.controls.players = players; // shares out the pads
    this.wave = this.score = 0;
    this.lives = 3;
    this.recorded = undefined;

    const { panel, line } = theme.color;
    this.add.grid(width / 2, height / 2, width, height, METER, METER, panel, 0.6, line, 0.5);
    this.bullets = this.physics.add.group({ classType: Bullet, runChildUpdate: true });
    this.enemies = this.physics.add.group();
    this.ships = [];
    for (let player = 1; player <= players; player++) {
      this.ships.push(new Ship(this, (width * player) / (players + 1), height / 2, player));
    }
    this.sparks = this.add.particles(0, 0, image('enemy'), {
      speed: { min: METER, max: 4 * METER },
      scale: { start: METER / 700, end: 0 },
      lifespan: 400,
      emitting: false,
    });

    this.physics.add.collider(this.enemies, this.enemies);
    this.physics.add.overlap(this.bullets, this.enemies, (bullet, enemy) => {
      (bullet as Bullet).disableBody(true, true);
      this.hit(enemy as Enemy);
    });
    this.physics.add.overlap(this.ships, this.enemies, (_ship, enemy) => this.ram(enemy as Enemy));

    this.audio.music('level');
    this.scene.launch('Hud');
    this.nextWave();
  }

  update(): void {
    for (const ship of this.ships) ship.steer(this.bullets);
    for (const enemy of this.enemies.getChildren() as Enemy[]) enemy.chase(this.ships);
  }

  nextWave(): void {
    this.wave++;
    this.remaining = (3 + 2 * this.wave) * this.ships.length;
    this.time.addEvent({
      delay: (5000 + 1000 * this.wave) / this.remaining,
      repeat: this.remaining - 1,
      callback: () => this.enemies.add(new Enemy(this, this.wave)),
    });
  }

  /** What a replay checks, besides the bodies and the random generators. */
  replayState(): number[] {
    return [this.wave, this.score, this.lives];
  }

  private hit(enemy: Enemy): void {
    this.sparks.explode(2, enemy.x, enemy.y);
    if (--enemy.health > 0) return;
    this.score += 10 * this.wave;
    this.record();
    this.audio.play('boom');
    this.remove(enemy);
  }

  private ram(enemy: Enemy): void {
    if (this.lives === 0) return;
    this.lives--;
    this.audio.play('die');
    if (!reducedMotion()) this.cameras.main.shake(160, 0.01);
    this.remove(enemy);
    if (this.lives > 0) return;
    this.record();
    this.scene.pause().launch('Scores', { last: this.recorded });
  }

  /** Called at every point, so that quitting or closing the tab loses none. */
  private record(): void {
    const result = { score: this.score, wave: this.wave, players: this.ships.length };
    recordScore(result, this.recorded);
    this.recorded = result;
  }

  private remove(enemy: Enemy): void {
    this.sparks.explode(10, enemy.x, enemy.y);
    enemy.destroy();
    if (--this.remaining > 0) return;
    this.time.delayedCall(800, () => this.scene.pause().launch('Upgrade'));
  }
}
