import Phaser from 'phaser';
import {
  addHint,
  addText,
  css,
  flash,
  image,
  paint,
  squash,
  t,
  theme,
  titleOf,
  useLayout,
} from 'tickstart';
import { goal, journey, mostHearts } from '../journey';
import type { GameScene } from './GameScene';

const HELP_MS = 20_000;
/** How many ticks a room's name shows for. */
const TITLE_TICKS = 120;
const [FULL, EMPTY] = [0, 1];

/** Puts a dark strip behind a text, so that it can be read over any map. */
const onStrip = (text: Phaser.GameObjects.Text): Phaser.GameObjects.Text =>
  paint(text, theme.color.text).setBackgroundColor(css(theme.color.background)).setPadding(18, 6);

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private hearts!: Phaser.GameObjects.Image[];
  private note!: Phaser.GameObjects.Text;
  private help!: Phaser.GameObjects.Text;

  create(): void {
    const { left, top, bottom } = useLayout(this);
    this.hearts = Array.from({ length: 10 }, (_, n) =>
      this.add.image(left + 75 + n * 72, top + 66, image('heart'), frameOf(n)).setScale(6),
    );
    this.note = onStrip(addText(this, left + 42, top + 114, '', 'small')).setOrigin(0);
    const help = t('Move: {up left down right}    Use: {use}    Sword: {attack}    Bag: {bag}');
    this.help = onStrip(addHint(this, 0, bottom - 54, help));
  }

  update(): void {
    const { loop, level, elapsedMs, sys } = this.scene.get<GameScene>('Game');
    if (loop.run.ended) return void this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.hearts.forEach((heart, n) => {
      heart.setVisible(n < mostHearts());
      if (Number(heart.frame.name) === frameOf(n)) return;
      flash(heart.setFrame(frameOf(n)), { ms: 300 });
      squash(heart, { x: 1.6, y: 1.6, ms: 300 });
    });
    this.note.setText(loop.tick < TITLE_TICKS ? t(titleOf(level.name)) : goal());
    this.note.setVisible(sys.isActive());
    this.help.setVisible(elapsedMs < HELP_MS && sys.isActive() && this.controls.device !== 'touch');
  }
}

const frameOf = (heart: number): number => (heart < journey.data.hearts ? FULL : EMPTY);
