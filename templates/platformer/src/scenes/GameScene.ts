import { fadeOut, RoomScene, type MusicKey, type Result } from 'tickstart';
import { countTaken, type Coins } from '../coins';
import { PIXEL_ART } from '../config';
import { entities, type Player } from '../entities';
import { showDeath } from '../entities/death';
import { showVictory } from '../entities/victory';

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends RoomScene {
  declare player: Player;
  coins: Coins = {};
  /** The death or the victory that is being shown. What comes next waits for it. */
  private ending?: Promise<void>;

  create({ coins }: { coins?: Coins }): void {
    this.coins = { ...coins };
    const made = this.buildRoom(entities);
    this.checkpoint ??= { level: this.level.name };
    this.physics.add.collider(this.player, made.lift);
    this.physics.add.collider(this.player, this.level.walls);

    this.cameras.main.startFollow(this.player, PIXEL_ART, 0.15, 0.15);
    this.audio.music((this.level.properties.music ?? 'outdoors') as MusicKey, 0.7);
    this.scene.launch('Hud');
  }

  replayState(): (number | boolean)[] {
    return [countTaken(this.coins), ...super.replayState()];
  }

  /** Doors and deaths both come through here, so the coins go along to the next `create`. */
  protected goOn<Data extends { level: string }>(data: Data): void {
    super.goOn({ ...data, coins: this.coins });
  }

  protected onLose(): void {
    this.ending = showDeath(this.player);
  }

  protected async retry(): Promise<void> {
    await this.ending;
    await fadeOut(this, { ms: 150 });
    super.retry();
  }

  protected onWin(): void {
    this.ending = showVictory(this.player);
  }

  protected async showResult(result: Result): Promise<void> {
    await this.ending;
    super.showResult(result);
  }
}
