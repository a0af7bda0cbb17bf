import '@fontsource/rubik/600.css';
import Phaser from 'phaser';
import type { EffectKey, ImageKey, MusicKey } from './systems/assets';

/** The look and sound of every screen. Sizes are for a layout 1080 high, whatever the canvas. */
export const theme = {
  font: 'Rubik, sans-serif',
  fontStyle: '600',
  size: { title: 140, heading: 88, body: 48, small: 36 },
  color: {
    background: 0x0e1226,
    panel: 0x1a2142,
    line: 0x39457f,
    text: 0xeef1ff,
    muted: 0x98a2d4,
    accent: 0x00dd00,
    gold: 0xffc94a,
    danger: 0xff4f6d,
    cool: 0x4fd8ff,
  },
  row: { width: 1000, height: 92, radius: 18 },
  layoutWidth: 1160, // a narrow canvas shows this much, and more height
  fadeMs: 220,
  logo: 'logo' satisfies ImageKey,
  music: 'menu' satisfies MusicKey,
  moveSound: 'menu-move' satisfies EffectKey,
  chooseSound: 'menu-select' satisfies EffectKey,
} as const;

/** What lies behind every screen: the same scatter of squares down both sides. */
export function addBackdrop(scene: Phaser.Scene, edges: Phaser.Geom.Rectangle): void {
  const rng = new Phaser.Math.RandomDataGenerator(['squares']);
  for (let i = 0; i < 14; i++) {
    const x = (i % 2 ? 1 : -1) * (edges.right - rng.between(20, 300));
    const y = edges.top + (i / 13) * edges.height;
    const size = rng.between(40, 150);
    scene.add.rectangle(x, y, size, size, theme.color.panel, 0.7).setAngle(rng.angle());
  }
}
