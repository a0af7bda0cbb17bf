import Phaser from 'phaser';
import { addText, outline, useLayout } from '../systems/ui';
import { theme } from '../theme';
import type { GameScene } from './GameScene';
import { formatTime, levelTitle } from './progress';

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private run!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;

  constructor() {
    super('Hud');
  }

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.run = this.scene.get<GameScene>('Game');
    this.timer = outline(addText(this, left + 60, top + 60, '').setOrigin(0, 0.5));
    this.title = outline(addText(this, 0, bottom - 50, '', 'small', theme.color.muted));
  }

  update(): void {
    const { sys, replay, level, elapsedMs } = this.run;
    if (!sys.isActive() && !sys.isPaused()) return void this.scene.stop();
    this.cameras.main.setVisible(sys.isActive());
    this.timer.setText(formatTime(elapsedMs));
    this.title.setText(levelTitle(level.name) + (replay.playing ? '  ·  Replay' : ''));
  }
}
