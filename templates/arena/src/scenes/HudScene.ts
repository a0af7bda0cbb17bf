import Phaser from 'phaser';
import { addText, t, theme, useLayout, type ImageKey } from 'tickstart';
import { addHints } from '../entities/hud/hints';
import { IconRow } from '../entities/hud/IconRow';
import { scores } from '../scores';
import type { GameScene } from './GameScene';

const BAR = { width: 260, height: 14 };

/** A scene of its own, so that it is not shaken with the game. The top right is the pause button's. */
export class HudScene extends Phaser.Scene {
  hearts!: IconRow;
  score!: Phaser.GameObjects.Text;
  best!: Phaser.GameObjects.Text;
  wave!: Phaser.GameObjects.Text;
  waveBar!: Phaser.GameObjects.Rectangle;
  /** For each player, the ship and the cards that it has taken. */
  loadouts: IconRow[] = [];
  private play!: GameScene;

  create(): void {
    const { left, right, top, bottom, width } = useLayout(this);
    const { accent, line, muted } = theme.color;
    this.play = this.scene.get<GameScene>('Game');
    const players = this.play.ships.map(({ player }) => player);

    this.hearts = new IconRow(this, left + 70, top + 64, 72);
    this.score = addText(this, 0, top + 64, '', 'heading');
    this.best = addText(this, 0, bottom - 42, '', 'small', muted);

    const waveX = width / 4;
    this.wave = addText(this, waveX, top + 48, '');
    const addBar = (color: number): Phaser.GameObjects.Rectangle =>
      this.add
        .rectangle(waveX - BAR.width / 2, top + 84, BAR.width, BAR.height, color)
        .setOrigin(0);
    addBar(line);
    this.waveBar = addBar(accent);

    this.loadouts = players.map(({ number }) =>
      number === 1
        ? new IconRow(this, left + 70, bottom - 42, 64)
        : new IconRow(this, right - 150, bottom - 42, 64, -1),
    );
    addHints(this, players);
  }

  update(): void {
    const { loop, ships, wave, score, lives, beaten, waveSize } = this.play;
    if (loop.run.ended) return void this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);

    this.hearts.show(Array<ImageKey>(lives).fill('heart'));
    this.score.setText(`${score}`);
    const best = scores.data.best[0]?.score;
    this.best.setText(best ? t('Best {{best}}', { best }) : '');
    this.wave.setText(t('Wave {{wave}}', { wave }));
    this.waveBar.setScale(beaten / waveSize, 1);
    ships.forEach(({ player, upgrades }, i) =>
      this.loadouts[i]?.show([player.ship, ...upgrades.map(({ picture }) => picture)]),
    );
  }
}
