import Phaser from 'phaser';
import { unitOf } from '../layout';
import { look } from '../look';
import { theme } from '../theme';

const [GAP, THICKNESS] = [8, 6];

/** The line round what has the focus. It is also the part of the scene that gives the focus its turn in each step. */
export class FocusRing extends Phaser.GameObjects.Graphics {
  private drawn = '';

  constructor(
    scene: Phaser.Scene,
    private readonly onStep: (delta: number) => void,
  ) {
    super(scene);
    scene.add
      .existing(this)
      .setDepth(Number.MAX_SAFE_INTEGER - 1)
      .setVisible(false);
  }

  preUpdate(_time: number, delta: number): void {
    this.onStep(delta);
  }

  /** With no box, it hides. */
  surround(box?: Phaser.Geom.Rectangle): void {
    this.setVisible(box !== undefined);
    if (!box) return;
    // A game may have cleared its display list.
    this.addToDisplayList().setPosition(box.centerX, box.centerY);
    const unit = unitOf(this.scene);
    const [width, height] = [box.width + 2 * GAP * unit, box.height + 2 * GAP * unit];
    const size = `${width} ${height} ${unit}`;
    if (size === this.drawn) return;
    this.drawn = size;
    const radius = Math.min((theme.row.radius + GAP) * unit, width / 2, height / 2);
    this.clear();
    // A dark line under the light one keeps it clear on any picture.
    for (const [thickness, color] of [
      [2 * THICKNESS, theme.color.background],
      [THICKNESS, theme.color.text],
    ]) {
      look.strokeBox(this, thickness * unit, color, -width / 2, -height / 2, width, height, radius);
    }
  }
}
