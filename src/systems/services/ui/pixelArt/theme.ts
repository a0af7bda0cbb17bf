// What the theme of a pixel-art game has, wherever the game's own says nothing.
import Phaser from 'phaser';
import { theme, type ThemeChanges } from '../theme';
import { gridOf } from './grid';
import { PIXEL_FONT } from './letters';
import { fillBox } from './shapes';

/** Dusk blues and a warm light, which leave the strong colours to the art. */
const COLORS = {
  background: 0x181a2e,
  panel: 0x2c3352,
  line: 0x505f85,
  text: 0xf6f2e6,
  muted: 0x9db0cc,
  accent: 0xffd27a,
  gold: 0xffc152,
  danger: 0xf0606a,
  cool: 0x74d6ec,
};

export function themeWith(own: ThemeChanges): ThemeChanges {
  return {
    // The typeface has one weight, and a browser would smear it to make another.
    ...(!own.font && { font: PIXEL_FONT, fontStyle: '400' }),
    addBackdrop,
    ...own,
    color: { ...COLORS, ...own.color },
    row: { radius: 4, ...own.row },
  };
}

/** A night sky over a skyline of blocks. */
function addBackdrop(scene: Phaser.Scene, edges: Phaser.Geom.Rectangle): void {
  const { left, right, top, bottom } = edges;
  const rng = new Phaser.Math.RandomDataGenerator(['stars']);
  const grid = gridOf(scene);
  const shapes = scene.add.graphics().fillStyle(theme.color.line);
  for (let star = 0; star < 40; star++) {
    // Beside the rows and the heading, where none is taken for a full stop.
    const x = (star % 2 ? 1 : -1) * rng.between(theme.row.width * 0.6, right);
    fillBox(shapes, x, rng.between(top, bottom - 300), grid, grid);
  }
  shapes.fillStyle(theme.color.panel, 0.45);
  const step = grid * Math.round(72 / grid);
  for (let x = left; x < right; x += step) {
    const height = 120 + (Math.abs(x + step / 2) / right) * rng.between(60, 260);
    fillBox(shapes, x, bottom - height, step, height);
  }
}
