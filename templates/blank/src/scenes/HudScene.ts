import Phaser from 'phaser';
import { addText, caption, formatTime, outline, theme, useLayout } from 'tickstart';
import type { GameScene } from './GameScene';

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');
    this.timer = outline(addText(this, left + 60, top + 60, '').setOrigin(0, 0.5));
    this.title = outline(addText(this, 0, bottom - 50, '', 'small', theme.color.muted));
  }

  update(): void {
    const { loop, replay, level, elapsedMs } = this.play;
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.timer.setText(formatTime(elapsedMs));
    this.title.setText(caption(this, level.name, replay.playing));
  }
}
