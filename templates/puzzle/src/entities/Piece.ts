import Phaser from 'phaser';
import { image } from 'tickstart';
import { METER } from '../config';
import { tilesOf, widthOf, type Grid } from '../rules';

const TRAY_SCALE = 0.5;
/** However small the piece, all of its place in the tray takes a finger. */
const SIDE = 320 / TRAY_SCALE;

/** One of the three places in the tray, and the piece that is in it. */
export class Piece extends Phaser.GameObjects.Container {
  grid: Grid = [];
  private readonly home: { x: number; y: number };

  constructor(scene: Phaser.Scene, x: number, y: number) {
    super(scene, x, y);
    this.home = { x, y };
    scene.add
      .existing(this)
      .setSize(SIDE, SIDE)
      .setInteractive({ draggable: true, useHandCursor: true });
  }

  /** A piece that is new here pops up. */
  show(grid: Grid): void {
    if (JSON.stringify(grid) === JSON.stringify(this.grid)) return;
    this.grid = grid;
    this.removeAll(true).setVisible(grid.length > 0);
    for (const { x, y, tile } of tilesOf(grid)) {
      const [across, down] = [x - (widthOf(grid) - 1) / 2, y - (grid.length - 1) / 2];
      this.add(this.scene.add.image(across * METER, down * METER, image('tiles'), tile));
    }
    this.setPosition(this.home.x, this.home.y).setScale(0.2).goHome();
  }

  lift(): void {
    this.scene.tweens.killTweensOf(this);
    this.setDepth(2)
      .setScale(0.9)
      .setSize(widthOf(this.grid) * METER, this.grid.length * METER);
  }

  goHome(): void {
    this.scene.tweens.killTweensOf(this);
    this.setDepth(1).setSize(SIDE, SIDE);
    this.scene.tweens.add({
      targets: this,
      ...this.home,
      scale: TRAY_SCALE,
      duration: 220,
      ease: 'Back.Out',
    });
  }
}
