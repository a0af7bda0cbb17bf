import Phaser from 'phaser';
import { addText, caption, formatTime, image, outline, theme, useLayout } from 'tickstart';
import type { GameScene } from './GameScene';

const [WIDTH, BAR_WIDTH] = [820, 260];
const TITLE_MS = 3000;

/** A scene of its own, so that it is not slowed, shaken or scrolled with the game. */
export class HudScene extends Phaser.Scene {
  private play!: GameScene;
  private timer!: Phaser.GameObjects.Text;
  private title!: Phaser.GameObjects.Text;
  private gems!: Phaser.GameObjects.Text;
  private panel!: Phaser.GameObjects.Container;
  private bars!: Phaser.GameObjects.Rectangle[];
  private wash!: Phaser.GameObjects.Rectangle;

  create(): void {
    const { accent, background, cool, gold, line, muted } = theme.color;
    const { left, top, bottom, width, height } = useLayout(this);
    this.play = this.scene.get<GameScene>('Game');

    this.wash = this.add.rectangle(0, 0, width, height, cool, 0.1).setAlpha(0);
    const plate = this.add
      .graphics()
      .fillStyle(background, 0.85)
      .fillRoundedRect(0, -44, WIDTH, 88, 24);
    this.timer = addText(this, 30, 0, '').setOrigin(0, 0.5);
    const gem = this.add.image(300, 0, image('gem')).setDisplaySize(64, 64);
    this.gems = addText(this, 340, 0, '', 'body', gold).setOrigin(0, 0.5);
    const addBar = (y: number, color: number): Phaser.GameObjects.Rectangle =>
      this.add.rectangle(525, y, BAR_WIDTH, 18, color).setOrigin(0, 0.5);
    const slots = [addBar(-14, line), addBar(14, line)];
    this.bars = [addBar(-14, cool), addBar(14, accent)];
    this.panel = this.add.container(left + 30, top + 70, [
      plate,
      this.timer,
      gem,
      this.gems,
      ...slots,
      ...this.bars,
    ]);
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
    this.title.setText(caption(this, level.name, replay.playing));
    this.title.setVisible(replay.playing || elapsedMs < TITLE_MS);
    [player.slomo, player.spin].forEach(({ charge }, i) => (this.bars[i]!.scaleX = charge));
    if (loop.run.running && !loop.run.loading)
      this.panel.alpha = Phaser.Math.Linear(this.panel.alpha, this.coversSign() ? 0.15 : 1, 0.2);
    this.wash.alpha = Number(loop.slomo > 1);
  }

  private coversSign(): boolean {
    const { x, y } = this.play.cameras.main.worldView;
    const { zoom } = this.cameras.main;
    const corner = new Phaser.Geom.Rectangle(x, y, (WIDTH + 30) * zoom, 114 * zoom);
    const isHidden = (child: Phaser.GameObjects.GameObject): boolean =>
      child instanceof Phaser.GameObjects.Text &&
      child.visible &&
      Phaser.Geom.Rectangle.Overlaps(corner, child.getBounds());
    return this.play.children.list.some(isHidden);
  }
}
