import type Phaser from 'phaser';
import { t, typeset } from '../../services/words';
import { scaled } from './objects';
import type { Plan } from './plan';

/** Adds a map's text object, with its origin in the middle of the box that it has in the editor. */
export function addMapText(
  scene: Phaser.Scene,
  picture: Plan['pictures'][number],
  scale: number,
): Phaser.GameObjects.Text {
  const { text, anchor } = picture;
  const { width, height } = scaled(picture, scale);
  const { font, size, color, align, wrap, style } = text!;
  const drawn = scene.add.text(0, 0, '', {
    color,
    align,
    wordWrap: wrap ? { width } : {},
  });
  typeset(drawn)
    .setText(t(text!.text))
    .setFontFamily(font)
    .setFontSize(size * scale)
    .setFontStyle(style);
  return drawn.setDisplayOrigin(
    width / 2 + (drawn.width - width) * anchor!.x,
    height / 2 + (drawn.height - height) * anchor!.y,
  );
}
