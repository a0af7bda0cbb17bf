import Phaser from 'phaser';
import { image } from '../systems/assets';
import { addText, outline, useLayout } from '../systems/ui';
import { t } from '../systems/words';
import { theme } from '../theme';
import type { GameScene } from './GameScene';
import { formatTime, levelTitle } from './progress';

const BAR_WIDTH = 260;
const TITLE_MS = 3000;

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;
  private gems!: Phaser.GameObjects.Text;
  private bar!: Phaser.GameObjects.Rectangle;
  private wash!: Phaser.GameObjects.Rectangle;

  constructor() {
    super('Hud');
  }

  create(): void {
    const { background, cool, gold, line, muted } = theme.color;
    const { left, top, bottom, width, height } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');
    const y = top + 70;

    this.wash = this.add.rectangle(0, 0, width, height, cool, 0.1).setAlpha(0);
    this.add
      .graphics()
      .fillStyle(background, 0.85)
      .fillRoundedRect(left + 30, y - 44, 820, 88, 24);
    this.timer = addText(this, left + 60, y, '').setOrigin(0, 0.5);
    this.add.image(left + 330, y, image('gem')).setDisplaySize(64, 64);
    this.gems = addText(this, left + 370, y, '', 'body', gold).setOrigin(0, 0.5);
    this.add.rectangle(left + 555, y, BAR_WIDTH, 24, line).setOrigin(0, 0.5);
    this.bar = this.add.rectangle(left + 555, y, BAR_WIDTH, 24, cool).setOrigin(0, 0.5);
    this.title = outline(addText(this, 0, bottom - 50, '', 'small', muted));

    const fade = this.add.rectangle(0, 0, width, height, background);
    this.tweens.add({ targets: fade, alpha: 0, duration: theme.fadeMs });
    this.update();
  }

  update(): void {
    const { loop, replay, level, player, gems, elapsedMs } = this.play;
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.timer.setText(formatTime(elapsedMs));
    this.gems.setText(`${gems.found} / ${gems.total}`);
    this.title.setText(levelTitle(level.name) + (replay.playing ? `  ·  ${t('Replay')}` : ''));
    this.title.setVisible(replay.playing || elapsedMs < TITLE_MS);
    this.bar.scaleX = player.slomo.charge;
    this.wash.alpha = Number(loop.slomo > 1);
  }
}
