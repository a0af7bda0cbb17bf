import type Phaser from 'phaser';
import { buildLevel, playerStart, PlayScene, spawnEntities, useLevelBounds } from 'tickstart';
import { METER, PIXEL_ART } from '../config';
import { entities, Player } from '../entities';

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends PlayScene {
  player!: Player;
  solids!: Phaser.GameObjects.Group;
  gems = { found: 0, total: 0 };

  create(): void {
    this.level = buildLevel(this, this.levelName, METER);
    useLevelBounds(this, this.level);
    this.solids = this.add.group();
    this.gems = { found: 0, total: 0 };

    const made = spawnEntities(this, this.level, entities);
    this.player = made.player[0] ?? new Player(this, playerStart(this.level, 'player'));
    this.physics.add.collider(this.player, this.solids);
    this.physics.add.collider(this.player, this.level.walls);

    this.cameras.main.startFollow(this.player, PIXEL_ART, 0.1, 0.1);
    this.audio.music('level');
    this.scene.launch('Hud');
  }

  protected onWin(): void {
    this.audio.play('win');
  }

  protected onLose(): void {
    this.player.shatter();
  }

  replayState(): (number | boolean)[] {
    return [this.gems.found, ...super.replayState()];
  }
}
