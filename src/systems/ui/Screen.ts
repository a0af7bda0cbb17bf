import Phaser from 'phaser';
import { currentRun } from '../replay';
import { addButton, addHint, addText, useLayout } from './layout';
import { theme } from './theme';

/** A page of the menus. It runs on real time. */
export class Screen extends Phaser.Scene {
  private opener?: Screen;
  private onBack?: () => void;

  /** Call first in `create`. With `onBack`, the back action and a button in the corner call it. */
  protected addFrame(heading: string, onBack?: () => void): void {
    const { color, fadeMs } = theme;
    const { left, top, bottom, width, height } = useLayout(this);
    const overGame = currentRun(this.game) !== undefined;
    this.add.rectangle(0, 0, width, height, color.background, overGame ? 0.85 : 1);
    if (!overGame) this.audio.music(theme.music);
    for (let i = 0; i < 18; i++) {
      // A fixed scatter of squares, larger toward the sides.
      const x = (i % 2 ? 1 : -1) * (620 + ((i * 137) % 340));
      const size = 30 + ((i * 53) % 110);
      const square = this.add.rectangle(x, top + (i * height) / 17, size, size);
      square
        .setStrokeStyle(4, color.line, 0.5)
        .setAngle(i * 23)
        .setVisible(!overGame);
    }
    addText(this, 0, -420, heading, 'heading');

    this.onBack = onBack;
    if (onBack)
      addButton(this, left + 110, top + 110, 64, '‹')
        .setInteractive({ useHandCursor: true })
        .on('pointerup', onBack);
    const hint = addHint(
      this,
      0,
      bottom - 70,
      '{confirm}: choose' + (onBack ? '      {back}: back' : ''),
    );
    hint.setVisible(this.controls.device !== 'touch');

    this.tweens.add({ targets: this.cameras.main, alpha: { from: 0.3, to: 1 }, duration: fadeMs });
  }

  update(): void {
    if (this.actions.pressed('back')) this.onBack?.();
  }

  /** Opens a screen that comes back to this one. */
  protected open(key: string, data?: object): void {
    (this.scene.get(key) as Screen).opener = this;
    this.scene.sleep().launch(key, data);
  }

  protected close(): void {
    if (!this.opener?.sys.isSleeping()) return this.go('Menu');
    this.scene.stop().wake(this.opener);
  }

  /** Leaves every screen, and any game under them, for another scene. */
  protected go(key: string, data: object = {}): void {
    for (const scene of this.scene.manager.scenes) {
      if (scene.sys.isPaused() || scene.sys.isSleeping()) this.scene.stop(scene);
    }
    this.scene.start(key, data);
  }
}
