import Phaser from 'phaser';
import { theme } from '../theme';
import { Plate } from './Plate';

/**
 * A box in the theme's look, to put things in with `add`. Its `x` and `y` are its middle, which is
 * 0, 0 for what it holds. Clicks do not go through it.
 */
export class Panel extends Phaser.GameObjects.Container {
  /** Adds itself to the scene. */
  constructor(scene: Phaser.Scene, x: number, y: number, width: number, height: number) {
    super(scene, x, y);
    const fill = { color: theme.color.panel, border: theme.color.line };
    this.add(new Plate(scene, theme.panel).draw(width, height, fill));
    scene.add.existing(this).setSize(width, height).setInteractive();
  }
}
