import Phaser from 'phaser';
import { addHint, addText, image, outline, paint, t, theme, titleOf, useLayout } from 'tickstart';
import { journey, mostHearts } from '../journey';
import type { GameScene } from './GameScene';

const HELP_MS = 20_000;

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private hearts!: Phaser.GameObjects.Image[];
  private title!: Phaser.GameObjects.Text;
  private help!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.hearts = Array.from({ length: 10 }, (_, n) =>
      this.add.image(left + 75 + n * 72, top + 66, image('heart')).setScale(6),
    );
    this.title = outline(addText(this, 0, bottom - 50, '', 'small'));
    const help = t('Move: {up left down right}    Use: {use}    Sword: {attack}    Bag: {bag}');
    this.help = outline(paint(addHint(this, 0, bottom - 120, help), theme.color.text));
  }

  update(): void {
    const { loop, level, elapsedMs, sys } = this.scene.get<GameScene>('Game');
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.hearts.forEach((heart, n) =>
      heart.setVisible(n < mostHearts()).setFrame(n < journey.data.hearts ? 0 : 1),
    );
    this.title.setText(t(titleOf(level.name))).setVisible(sys.isActive());
    this.help.setVisible(elapsedMs < HELP_MS && sys.isActive() && this.controls.device !== 'touch');
  }
}
