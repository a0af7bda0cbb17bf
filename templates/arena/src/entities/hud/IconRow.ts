import Phaser from 'phaser';
import { image, squash, type ImageKey } from 'tickstart';

const WIDEST = 480;

/** A row of small pictures, such as hearts. They overlap once there are too many. */
export class IconRow extends Phaser.GameObjects.Container {
  private readonly iconSize: number;
  private readonly direction: number;

  /** It grows from `x`: to the right if `direction` is 1, and to the left if it is -1. */
  constructor(scene: Phaser.Scene, x: number, y: number, iconSize: number, direction = 1) {
    super(scene, x, y);
    this.iconSize = iconSize;
    this.direction = direction;
    scene.add.existing(this);
  }

  show(pictures: ImageKey[]): void {
    if (pictures.length === this.length) return;
    const { scene, iconSize } = this;
    const step = this.direction * Math.min(1.1 * iconSize, WIDEST / pictures.length);
    const icons = pictures.map((picture, i) =>
      scene.add.image(i * step, 0, image(picture)).setDisplaySize(iconSize, iconSize),
    );
    this.removeAll(true).add(icons);
    squash(this, { x: 1.2, y: 1.4 });
  }
}
