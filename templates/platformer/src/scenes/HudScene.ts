import Phaser from 'phaser';
import {
  addHint,
  addText,
  caption,
  formatTime,
  outline,
  paint,
  t,
  theme,
  useLayout,
} from 'tickstart';
import type { GameScene } from './GameScene';

const HELP_MS = 10_000;

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;
  private help!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');
    this.timer = outline(addText(this, left + 60, top + 60, '').setOrigin(0, 0.5));
    this.title = outline(addText(this, 0, bottom - 50, '', 'small', theme.color.muted));
    const help = (): string =>
      this.controls.device === 'touch'
        ? t('Push the stick to move, and up to talk, enter or climb')
        : t('Move: {left right}    Jump: {jump}    Talk, enter or climb: {up}');
    this.help = outline(paint(addHint(this, 0, top + 170, help), theme.color.text));
  }

  update(): void {
    const { loop, replay, level, elapsedMs } = this.play;
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.timer.setText(formatTime(elapsedMs));
    this.title.setText(caption(this, level.name, replay.playing));
    this.help.setVisible(elapsedMs < HELP_MS && this.play.sys.isActive() && !replay.playing);
  }
}
