import { buildLevel, playerStart, PlayScene, spawnEntities, useLevelBounds } from 'tickstart';
import { METER, PIXEL_ART } from '../config';
import { entities, Player } from '../entities';

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends PlayScene {
  player!: Player;

  create(): void {
    this.level = buildLevel(this, this.levelName, METER);
    useLevelBounds(this, this.level);

    const made = spawnEntities(this, this.level, entities);
    this.player = made.player[0] ?? new Player(this, playerStart(this.level, 'player'));
    this.physics.add.collider(this.player, this.level.walls);
    // Add your own colliders, timers and music here.

    this.cameras.main.startFollow(this.player, PIXEL_ART, 0.1, 0.1);
    this.scene.launch('Hud');
  }

  update(): void {
    // This runs once a tick. Each entity has an `update` of its own, too.
  }

  protected onWin(): void {
    this.player.disableBody(true);
  }

  protected onLose(): void {
    this.player.disableBody(true, true);
  }
}
