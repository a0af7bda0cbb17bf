import Phaser from 'phaser';
import { addText, layoutOf, unitOf } from '../layout';
import { look } from '../look';
import { theme } from '../theme';

const { Rectangle } = Phaser.Geom;

/** Text on a part, as large as the theme's body text unless the part is too low for that. */
export function addLabel(
  scene: Phaser.Scene,
  height: number,
): { text: Phaser.GameObjects.Text; scale: number } {
  const text = addText(scene, 0, 0, '').setWordWrapWidth(null);
  const size = Math.max(theme.size.body, layoutOf(scene).leastText);
  return { text, scale: Math.min(unitOf(scene), (look.labelShare * height) / size) };
}

/** Makes a sized container take clicks, over at least as much as a finger needs. */
export function takeClicks(part: Phaser.GameObjects.Container): void {
  const { scene, width, height } = part;
  const { leastTarget } = layoutOf(scene);
  const [moreX, moreY] = [width, height].map((size) => Math.max(leastTarget - size, 0) / 2);
  const hitArea = Rectangle.Inflate(new Rectangle(0, 0, width, height), moreX, moreY);
  part.setInteractive({ hitArea, hitAreaCallback: Rectangle.Contains, useHandCursor: true });
}
