import Phaser from 'phaser';
import {
  addHint,
  addText,
  caption,
  css,
  formatTime,
  image,
  paint,
  t,
  theme,
  useLayout,
} from 'tickstart';
import { countTaken } from '../coins';
import type { GameScene } from './GameScene';

const HELP_MS = 8000;

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private coins!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;
  private help!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');
    this.timer = onPlate(addText(this, left + 36, top + 72, '').setOrigin(0, 0.5));
    this.coins = onPlate(addText(this, left + 336, top + 72, '').setOrigin(0, 0.5));
    this.coins.setPadding({ ...this.coins.padding, left: 84 }); // room for the picture
    this.add.image(left + 378, top + 72, image('coin/1')).setScale(6);
    this.title = onPlate(addText(this, 0, bottom - 54, '', 'small'));
    const help = (): string =>
      this.controls.device === 'touch'
        ? t('Push the stick to move, and up to talk, enter or climb')
        : t('Move: {left right}    Jump: {jump}    Talk, enter or climb: {up}');
    this.help = onPlate(addHint(this, 0, top + 200, help));
  }

  update(): void {
    const { loop, replay, level, elapsedMs, coins, outcome } = this.play;
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.timer.setText(formatTime(elapsedMs));
    this.coins.setText(String(countTaken(coins)));
    const isInPlay = this.play.sys.isActive() && outcome === 'playing';
    this.help.setVisible(isInPlay && elapsedMs < HELP_MS && !replay.playing);
    this.title.setText(caption(this, level.name, replay.playing));
    this.title.setVisible(this.help.visible || replay.playing);
  }
}

/** Light letters on a dark plate can be read against the sky, and against anything else. */
function onPlate(text: Phaser.GameObjects.Text): Phaser.GameObjects.Text {
  paint(text, theme.color.text);
  return text.setBackgroundColor(css(theme.color.background)).setPadding(18, 12);
}
