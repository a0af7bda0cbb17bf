import type Phaser from 'phaser';
import { addText, outline, theme, tween } from 'tickstart';
import { METER } from '../config';
import { ARENA } from './arena';

/** Shows a few large words over the arena for a moment. */
export async function announce(scene: Phaser.Scene, words: string, color: number): Promise<void> {
  const y = ARENA.y + ARENA.height / 5;
  const text = outline(addText(scene, ARENA.centerX, y, words, 'title', color));
  text.setScale((1.1 * METER) / theme.size.title).setAlpha(0);
  await tween(scene, { targets: text, alpha: 1, duration: 150, hold: 900, yoyo: true });
  text.destroy();
}
