import Phaser from 'phaser';
import { FixedStepScene, flash, floatText, shake, t, theme, wait } from 'tickstart';
import { METER } from '../config';
import { announce } from '../entities/announce';
import { addArena, ARENA } from '../entities/arena';
import { Bullet } from '../entities/Bullet';
import type { Enemy } from '../entities/Enemy';
import { Ship } from '../entities/Ship';
import { warpIn } from '../entities/warp';
import { PLAYERS } from '../players';
import { recordScore, type Result } from '../scores';
import { planWave } from '../waves';

type Group = Phaser.Physics.Arcade.Group;

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends FixedStepScene {
  ships: Ship[] = [];
  enemies!: Group;
  bullets!: Group;
  /** The gunners' bullets. */
  spit!: Group;
  wave = 0;
  score = 0;
  /** Two players share them. */
  lives = 0;
  /** How many enemies this wave has, and how many of them are gone. */
  waveSize = 0;
  beaten = 0;
  private recorded: Result | undefined;

  get outcome(): string {
    return this.lives > 0 ? 'playing' : 'lost';
  }

  /** The touch sticks keep clear of it, and `npm run film` keeps it in the picture. */
  get player(): Ship | undefined {
    return this.ships[0];
  }

  create({ players = 1 }: { players?: number }): void {
    this.controls.players = players; // shares out the pads
    this.wave = this.score = 0;
    this.lives = 2 + players;
    this.recorded = undefined;

    addArena(this);
    const { add } = this.physics;
    this.bullets = add.group({ classType: Bullet, runChildUpdate: true });
    this.spit = add.group({ classType: Bullet, runChildUpdate: true });
    this.enemies = add.group({ collideWorldBounds: true, runChildUpdate: true });
    this.ships = PLAYERS.slice(0, players).map((player) => {
      const x = ARENA.x + (ARENA.width * player.number) / (players + 1);
      return new Ship(this, { x, y: ARENA.centerY }, player);
    });

    this.audio.music('battle');
    this.scene.launch('Hud');
    this.nextWave();
  }

  update(): void {
    for (const ship of this.ships) if (ship.active) ship.update();
    this.collide();
  }

  async nextWave(): Promise<void> {
    this.wave++;
    const { kinds, gapMs, strength } = planWave(this.wave, this.ships.length);
    this.waveSize = kinds.length;
    this.beaten = 0;
    announce(this, t('Wave {{wave}}', { wave: this.wave }), theme.color.text);
    for (const kind of kinds) {
      await wait(this, gapMs);
      if (this.lives > 0) warpIn(this, kind, strength);
    }
  }

  /** What a replay checks, besides the bodies and the random generators. */
  replayState(): number[] {
    return [this.wave, this.score, this.lives];
  }

  /** Lists are checked in their own order. Groups are not, and would replay differently on Phaser 3 and 4. */
  private collide(): void {
    const { physics, ships } = this;
    const enemies = this.enemies.getMatching('active', true);
    physics.collide(enemies);
    physics.overlap(this.bullets.getMatching('active', true), enemies, (bullet, enemy) =>
      this.hit(enemy as Enemy, bullet as Bullet),
    );
    physics.overlap(ships, enemies, (ship, enemy) => {
      if (this.hurt(ship as Ship, enemy as Enemy)) this.remove(enemy as Enemy);
    });
    physics.overlap(ships, this.spit.getMatching('active', true), (ship, spit) => {
      if (this.hurt(ship as Ship, spit as Bullet)) (spit as Bullet).spend();
    });
  }

  private hit(enemy: Enemy, bullet: Bullet): void {
    if (!bullet.strike(enemy)) return;
    enemy.takeHit(bullet);
    if (enemy.health > 0) return this.audio.play('hit', 0.4);

    const points = enemy.traits.points * this.wave;
    this.score += points;
    this.record();
    shake(this, { pixels: 0.04 * METER, ms: 100 });
    this.remove(enemy);
    floatText(this, enemy, `+${points}`, { color: theme.color.gold, size: 0.4 * METER });
  }

  /** Costs a life, unless the ship is safe. Returns whether it did. */
  private hurt(ship: Ship, by: Enemy | Bullet): boolean {
    if (ship.isSafe || this.lives === 0) return false;
    this.lives--;
    ship.takeHit(Phaser.Math.Angle.BetweenPoints(by, ship));
    // The blast throws every enemy back, which makes room to get away.
    for (const enemy of this.enemies.getChildren() as Enemy[]) {
      enemy.knockBack(ship.angleTo(enemy), 14);
    }
    shake(this, { pixels: 0.2 * METER, ms: 350 });
    flash(this, { color: 0x70102c });
    this.loop.freeze(90);
    this.audio.play('hurt');
    if (this.lives === 0) this.lose();
    return true;
  }

  private remove(enemy: Enemy): void {
    enemy.explode();
    this.beaten++;
    if (this.beaten === this.waveSize && this.lives > 0) this.winWave();
  }

  private async winWave(): Promise<void> {
    for (const spit of this.spit.getChildren() as Bullet[]) spit.spend();
    announce(this, t('Wave cleared'), theme.color.accent);
    this.audio.play('cleared');
    await wait(this, 1300);
    this.scene.pause().launch('Upgrade');
  }

  /** The ships blow up in slow motion, and only then does the table open. */
  private async lose(): Promise<void> {
    for (const ship of this.ships) ship.explode();
    this.record();
    this.audio.music(null);
    this.audio.play('die');
    this.loop.slomo = 3;
    await wait(this, 750);
    this.loop.slomo = 1;
    this.audio.music(theme.music);
    this.scene.pause().launch('Scores', { last: this.recorded });
  }

  /** Called at every point, so that quitting or closing the tab loses none. */
  private record(): void {
    const result = { score: this.score, wave: this.wave, players: this.ships.length };
    recordScore(result, this.recorded);
    this.recorded = result;
  }
}
