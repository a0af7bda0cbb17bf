import Phaser from 'phaser';
import { addHint, addText, outline, t, useLayout } from 'tickstart';
import type { GameScene } from './GameScene';

/** A scene of its own, so that it is not shaken with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private status!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');
    this.status = outline(addText(this, left + 50, top + 70, '').setOrigin(0, 0.5));
    const hints = this.play.ships.map((_ship, i) =>
      addHint(this, 0, 150 + 70 * i, () => this.howToPlay(i + 1)),
    );
    this.tweens.add({ targets: hints, alpha: 0, delay: 4000 });
  }

  update(): void {
    const { loop, wave, score, lives } = this.play;
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.status.setText(
      t('Wave {{wave}}    Lives {{lives}}    Score {{score}}', { wave, lives, score }),
    );
  }

  private howToPlay(player: number): string {
    const own = this.actions.player(player);
    const move = own.describe('{up left down right}');
    const fire = own.describe('{fireUp fireLeft fireDown fireRight}');
    return player === 1 && this.controls.device === 'keyboard'
      ? t('Move: {{move}}    Fire: mouse or {{fire}}', { move, fire })
      : t('Move: {{move}}    Fire: {{fire}}', { move, fire });
  }
}
