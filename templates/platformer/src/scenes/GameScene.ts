import { RoomScene } from 'tickstart';
import { METER, PIXEL_ART } from '../config';
import { entities, type Player } from '../entities';

const GRAVITY = 55 * METER; // per second, per second

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends RoomScene {
  declare player: Player;

  create(): void {
    const made = this.buildRoom(entities);
    this.physics.world.gravity.y = GRAVITY;
    this.checkpoint ??= { level: this.level.name };
    this.physics.add.collider(this.player, made.lift);
    this.physics.add.collider(this.player, this.level.walls);

    this.cameras.main.startFollow(this.player, PIXEL_ART);
    this.scene.launch('Hud');
  }

  protected onWin(): void {
    this.player.disableBody(true);
    this.audio.play('star');
  }

  protected onLose(): void {
    this.player.disableBody(true).setTint(0xff4040);
    this.audio.play('hurt');
  }
}
